package main

import (
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
)

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
}

//go:embed Info.plist
var infoPlist []byte

// release collects the packages of one version.
type release struct {
	*builder
	dir       string
	checksums []byte
}

func (b *builder) dist() error {
	r := &release{builder: b, dir: filepath.Join(b.out, "release")}
	if err := os.RemoveAll(r.dir); err != nil {
		return err
	}
	web, err := b.website()
	if err != nil {
		return err
	}
	if web.files[noticesName], err = notices(browser, "igisoro"); err != nil {
		return err
	}
	if err := r.add("igisoro-web-"+b.version+".zip", web.zip); err != nil {
		return err
	}
	if err := r.add("igisoro-scorm-"+b.version+".zip", b.portalZip); err != nil {
		return err
	}
	for _, p := range platforms {
		if err := r.addGame(p); err != nil {
			return err
		}
		if err := r.addServer(p, web.files); err != nil {
			return err
		}
	}
	return writeFile(filepath.Join(r.dir, "SHA256SUMS"), r.checksums)
}

func (r *release) addGame(p platform) error {
	contents, err := r.programs(p, "igisoro", "igisoro-engine")
	if err != nil {
		return err
	}
	if p.os == "darwin" {
		if err := makeApp(contents); err != nil {
			return err
		}
	}
	return r.addFor(p, "igisoro", contents)
}

func (r *release) addServer(p platform, web files) error {
	contents, err := r.programs(p, "igisoro-server")
	if err != nil {
		return err
	}
	contents.addFolder("web", web)
	return r.addFor(p, "igisoro-server", contents)
}

// programs returns commands built for a platform, with their notices and the manual.
func (r *release) programs(p platform, commands ...string) (files, error) {
	contents := files{}
	for _, command := range commands {
		program, err := r.compile(command, p)
		if err != nil {
			return nil, err
		}
		if p.os == "windows" {
			command += ".exe"
		}
		contents[command] = program
	}
	manual, err := filepath.Glob("docs/*.*")
	if err != nil {
		return nil, err
	}
	for _, name := range append(manual, "README.md") {
		if contents[filepath.ToSlash(name)], err = os.ReadFile(name); err != nil {
			return nil, err
		}
	}
	contents[noticesName], err = notices(p, commands...)
	return contents, err
}

// makeApp moves the game into a macOS bundle, where it has an icon and opens no terminal.
func makeApp(contents files) error {
	var sources page
	picture := sources.icon(512)
	icns := binary.BigEndian.AppendUint32([]byte("icns"), uint32(16+len(picture)))
	icns = binary.BigEndian.AppendUint32(append(icns, "ic09"...), uint32(8+len(picture)))
	contents.addFolder("Igisoro.app/Contents", files{
		"Info.plist":             infoPlist,
		"MacOS/igisoro":          contents["igisoro"],
		"Resources/Igisoro.icns": append(icns, picture...),
	})
	delete(contents, "igisoro")
	return sources.err
}

// addFor packs contents in one folder, in the platform's usual kind of archive.
func (r *release) addFor(p platform, name string, contents files) error {
	name = fmt.Sprintf("%s-%s-%s-%s", name, r.version, p.os, p.arch)
	archive := files{}
	archive.addFolder(name, contents)
	if p.os == "linux" {
		return r.add(name+".tar.gz", archive.tarGz)
	}
	return r.add(name+".zip", archive.zip)
}

func (r *release) add(name string, pack func() ([]byte, error)) error {
	archive, err := pack()
	if err != nil {
		return err
	}
	fmt.Printf("%s (%.1f MB)\n", filepath.Join(r.dir, name), float64(len(archive))/1e6)
	r.checksums = fmt.Appendf(r.checksums, "%x  %s\n", sha256.Sum256(archive), name)
	return writeFile(filepath.Join(r.dir, name), archive)
}
