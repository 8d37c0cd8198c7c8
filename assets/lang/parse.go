package lang

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// parse adds the lines of one file to texts.
func parse(file string, texts map[string]string) error {
	if !utf8.ValidString(file) {
		return errors.New("the file is not UTF-8: save it again with that encoding")
	}
	file = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(file)
	for i, line := range strings.Split(file, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, text, _ := strings.Cut(line, "=")
		key, text = strings.TrimSpace(key), strings.TrimSpace(text)
		switch {
		case key == "" || text == "" || strings.ContainsAny(key, " \t"):
			return fmt.Errorf("line %d is not of the form key = text", i+1)
		case texts[key] != "":
			return fmt.Errorf("line %d repeats the key %s", i+1, key)
		}
		texts[key] = strings.ReplaceAll(text, `\n`, "\n")
	}
	return nil
}

// Check reports every key that a language in files lacks or has beyond
// English, and every text whose placeholders differ from the English one's.
func Check(files fs.FS) error {
	english, err := Load(files, English)
	if err != nil {
		return err
	}
	var faults []error
	for _, language := range Languages() {
		other, err := Load(files, language.Code)
		if err != nil {
			return err
		}
		for _, key := range english.Keys() {
			want, got := placeholders(english.texts[key]), placeholders(other.texts[key])
			if !other.Has(key) {
				faults = append(faults, fmt.Errorf("%s lacks %s", language.Code, key))
			} else if !slices.Equal(got, want) {
				faults = append(faults, fmt.Errorf("%s: %s has the placeholders %v, not %v", language.Code, key, got, want))
			}
		}
		for _, key := range other.Keys() {
			if !english.Has(key) {
				faults = append(faults, fmt.Errorf("%s has %s, which English lacks", language.Code, key))
			}
		}
	}
	return errors.Join(faults...)
}

// Keys returns the catalog's keys in order.
func (c *Catalog) Keys() []string { return slices.Sorted(maps.Keys(c.texts)) }

func placeholders(text string) []string {
	var names []string
	for {
		_, name, after, ok := cutPlaceholder(text)
		if !ok {
			slices.Sort(names)
			return slices.Compact(names)
		}
		names, text = append(names, name), after
	}
}
