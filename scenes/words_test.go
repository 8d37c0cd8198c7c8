package scenes

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

func TestTheFontHasEveryLetterOfEveryLanguage(t *testing.T) {
	for _, language := range lang.Languages() {
		words := lang.Game(language.Code)
		for _, key := range words.Keys() {
			for _, r := range words.T(key) + language.Name {
				if !(paint.Font{}).Has(r) || !(paint.Font{Bold: true}).Has(r) {
					t.Errorf("%s: %s has %q, which the font lacks", language.Code, key, r)
				}
			}
		}
	}
}

func TestEveryKeyInTheSourceHasText(t *testing.T) {
	literalKey := regexp.MustCompile(`(?:\.t\(|\.button\(|\.toggle\(|\.warn\()"([a-z.-]*[a-z])"[,)]`)
	words, found := lang.Game(lang.English), 0
	for _, name := range must(filepath.Glob("*.go")) {
		for _, match := range literalKey.FindAllSubmatch(must(os.ReadFile(name)), -1) {
			if found++; !words.Has(string(match[1])) {
				t.Errorf("%s: no text for %s", name, match[1])
			}
		}
	}
	if found == 0 {
		t.Error("the pattern matches no key")
	}
}
