package paint

import (
	"image"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Font is a size and weight of the game's typeface.
type Font struct {
	Size float32
	Bold bool
}

// typeface is one weight, with what is known of the glyphs used so far.
type typeface struct {
	font   *sfnt.Font
	zero   sfnt.GlyphIndex
	glyphs sync.Map // rune to glyph, beyond the Latin table
	latin  [0x180]glyph
}

type glyph struct {
	index   sfnt.GlyphIndex
	advance float32 // at size 1
}

var (
	regular = sync.OnceValue(func() *typeface { return newTypeface(goregular.TTF) })
	bold    = sync.OnceValue(func() *typeface { return newTypeface(gobold.TTF) })
)

func (f Font) typeface() *typeface {
	if f.Bold {
		return bold()
	}
	return regular()
}

func newTypeface(ttf []byte) *typeface {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are built in
	}
	// The font's own zero is slashed, which a child can take for an 8. Its last
	// glyph is the plain one.
	face := &typeface{font: parsed, zero: sfnt.GlyphIndex(parsed.NumGlyphs() - 1)}
	var buffer sfnt.Buffer
	for r := range face.latin {
		face.latin[r] = face.load(&buffer, rune(r))
	}
	return face
}

func (t *typeface) glyph(r rune) glyph {
	if int(r) < len(t.latin) {
		return t.latin[r]
	}
	known, ok := t.glyphs.Load(r)
	if !ok {
		known, _ = t.glyphs.LoadOrStore(r, t.load(nil, r))
	}
	return known.(glyph)
}

// load looks r up. A character that the font lacks gets glyph 0, an empty box.
func (t *typeface) load(buffer *sfnt.Buffer, r rune) glyph {
	const measuredAt = 1024
	invisible := unicode.In(r, unicode.Cf, unicode.Mn)
	if invisible || unicode.IsSpace(r) {
		r = ' '
	}
	index, _ := t.font.GlyphIndex(buffer, r)
	if r == '0' {
		index = t.zero
	}
	advance, err := t.font.GlyphAdvance(buffer, index, fixed.I(measuredAt), font.HintingNone)
	if invisible || err != nil {
		advance = 0
	}
	return glyph{index, float32(advance) / 64 / measuredAt}
}

// Has reports whether the typeface can draw r.
func (f Font) Has(r rune) bool { return f.typeface().glyph(r).index != 0 }

// bake draws a glyph at a size in device pixels, shifted right by a fraction of one.
func (t *typeface) bake(index sfnt.GlyphIndex, size fixed.Int26_6, shift float32) (*image.RGBA, image.Point) {
	segments, _ := t.font.LoadGlyph(nil, index, size, nil) // a glyph that won't load stays blank
	bounds := segments.Bounds()
	origin := image.Pt(-bounds.Min.X.Floor(), -bounds.Min.Y.Floor())
	w, h := bounds.Max.X.Ceil()+origin.X+1, max(1, bounds.Max.Y.Ceil()+origin.Y)
	at := func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/64 + float32(origin.X) + shift, float32(p.Y)/64 + float32(origin.Y)
	}
	raster := vector.NewRasterizer(w, h)
	for _, segment := range segments {
		x, y := at(segment.Args[0])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			raster.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x, y)
		default: // TrueType has only quadratic curves
			toX, toY := at(segment.Args[1])
			raster.QuadTo(x, y, toX, toY)
		}
	}
	pixels := image.NewRGBA(image.Rect(0, 0, w, h))
	raster.Draw(pixels, pixels.Rect, image.White, image.Point{})
	return pixels, origin
}
