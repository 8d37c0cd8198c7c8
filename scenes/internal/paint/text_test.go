package paint

import (
	"slices"
	"testing"

	"golang.org/x/image/font/sfnt"
)

func TestZeroIsThePlainOne(t *testing.T) {
	for _, face := range []*typeface{regular(), bold()} {
		if name, err := face.font.GlyphName(new(sfnt.Buffer), face.glyph('0').index); name != "zero.empty" {
			t.Errorf("0 is drawn as %q (%v)", name, err)
		}
	}
}

func TestWrap(t *testing.T) {
	font := Font{Size: 16}
	for text, want := range map[string][]string{
		"":             {""},
		"111 222 333":  {"111 222", "333"},
		"1\n\n2":       {"1", "", "2"},
		"222 1 + 1":    {"222", "1 + 1"},
		"111 + 222":    {"111 +", "222"},
		"111 222 !":    {"111", "222 !"},
		"1234567890 1": {"123456", "7890 1"},
	} {
		if got := font.Wrap(text, font.Width("111 222")); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", text, got, want)
		}
	}
}

func TestTheSpriteCacheIsBounded(t *testing.T) {
	var c Canvas
	for size := range 60 {
		c.Begin(100, 100, 1)
		c.Disc(Point{}, float32(200+size), White)
		if c.baked > 2*cacheLimit {
			t.Fatalf("%d pixels are cached", c.baked)
		}
	}
}
