package main

import (
	"fmt"
	"path/filepath"
)

// portalZip is both a SCORM 1.2 package and a Kolibri HTML5 app.
func (b *builder) portalZip() ([]byte, error) {
	s, err := b.core("portal")
	if err != nil {
		return nil, err
	}
	if s.files[noticesName], err = notices(browser, "igisoro"); err != nil {
		return nil, err
	}
	manifest := s.fill("imsmanifest.xml", s.names())
	if s.err != nil {
		return nil, s.err
	}
	s.files["imsmanifest.xml"] = manifest
	return s.zip()
}

func (b *builder) scorm() error {
	archive, err := b.portalZip()
	if err != nil {
		return err
	}
	path := filepath.Join(b.out, "igisoro-scorm.zip")
	fmt.Printf("%s (%.1f MB)\n", path, float64(len(archive))/1e6)
	return writeFile(path, archive)
}
