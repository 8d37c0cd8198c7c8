package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// trimFlags returns the build flags that let the linker drop unused methods
// from the web game.
//
// text/template can call any method by its name, so a program that uses it
// keeps every exported method of every type. Ebitengine uses it to write its
// shaders, but only reads fields. The flags overlay the one line of
// text/template that looks methods up. Where that cannot be done there are no
// flags, and the game is only larger.
func (b *builder) trimFlags() ([]string, error) {
	const lookUp, findNone = "ptr.MethodByName(fieldName)", "(reflect.Value{})"

	folders, err := browser.goTool("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	goroot, modules, _ := strings.Cut(folders, "\n")
	original := filepath.Join(goroot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	// The go command refuses to overlay a toolchain that it downloaded itself.
	if err != nil || bytes.Count(source, []byte(lookUp)) != 1 || strings.HasPrefix(goroot, modules) {
		fmt.Fprintln(os.Stderr, "build: this Go toolchain cannot be trimmed, so the game will be about a tenth larger")
		return nil, nil
	}

	trimmed := filepath.Join(b.out, "cache", "template-exec.txt")
	if err := writeFile(trimmed, bytes.Replace(source, []byte(lookUp), []byte(findNone), 1)); err != nil {
		return nil, err
	}
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{original: trimmed}})
	if err != nil {
		return nil, err
	}
	path := filepath.Join(b.out, "cache", "overlay.json")
	return []string{"-overlay", path}, writeFile(path, overlay)
}
