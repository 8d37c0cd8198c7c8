package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// folder stores each key as a file that only its owner can read.
type folder struct {
	dir string
	err error // why there is no folder
}

// openFolder uses dir or, if that is empty, one in the user's configuration folder.
func openFolder(dir string) folder {
	if dir != "" {
		return folder{dir: dir}
	}
	config, err := os.UserConfigDir()
	return folder{dir: filepath.Join(config, "igisoro"), err: err}
}

func (f folder) path(key string) string { return filepath.Join(f.dir, url.QueryEscape(key)) }

func (f folder) load(key string) ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	data, err := os.ReadFile(f.path(key))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// add stores data under name, numbered if that is taken, and returns its path.
func (f folder) add(name string, data []byte) (string, error) {
	key, extension := name, filepath.Ext(name)
	for n := 2; ; n++ {
		if _, err := os.Lstat(f.path(key)); err != nil {
			return f.path(key), f.store(key, data)
		}
		key = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension)
	}
}

// store renames a finished file into place, so that a crash or a power cut
// leaves either the old data or the new.
func (f folder) store(key string, data []byte) error {
	if f.err != nil {
		return f.err
	}
	if data == nil {
		if err := os.Remove(f.path(key)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(f.dir, ".unfinished-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), f.path(key))
}
