package desktop

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFolderStoresReplacesAndRemoves(t *testing.T) {
	saves := openFolder(filepath.Join(t.TempDir(), "new", "igisoro"))
	for _, data := range [][]byte{nil, []byte("a long first save"), []byte("second"), nil} {
		if err := saves.store("game", data); err != nil {
			t.Fatal(err)
		}
		if got, err := saves.load("game"); err != nil || string(got) != string(data) || (got == nil) != (data == nil) {
			t.Fatalf("stored %q, then loaded %q, %v", data, got, err)
		}
	}
	if left, _ := os.ReadDir(saves.dir); len(left) > 0 {
		t.Errorf("files were left behind: %v", left)
	}
}

func TestAFolderThatCannotBeMadeIsAnError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := openFolder(file).store("game", []byte("moves")); err == nil {
		t.Error("the save was said to work")
	}
}

func TestAnAddedFileReplacesNothing(t *testing.T) {
	downloads := openFolder(t.TempDir())
	for _, want := range []string{"account.json", "account-2.json", "account-3.json"} {
		if path, err := downloads.add("account.json", []byte("{}")); err != nil || filepath.Base(path) != want {
			t.Fatalf("got %s, %v; want %s", path, err, want)
		}
	}
}
