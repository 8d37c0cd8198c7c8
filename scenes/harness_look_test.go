package scenes

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// unworded matches a text key shown in place of its text, or an unfilled placeholder.
var unworded = regexp.MustCompile(`^[a-z]+(\.[a-z][a-z0-9_-]*)+$|\{[a-z]+\}`)

// checkTree fails the test for anything on screen that is clipped or unworded.
func (d *device) checkTree() {
	where := fmt.Sprintf("%s at %v×%v in %s", d.tree.Title, d.viewport.Width, d.viewport.Height, d.tree.Language)
	for _, n := range d.tree.Nodes {
		if unworded.MatchString(n.Name) || unworded.MatchString(n.Description) {
			d.t.Errorf("%s: %q %q is not worded", where, n.Name, n.Description)
		}
		if n.Role >= host.Button && n.Role <= host.Slider && (n.Name == "" || n.Width < 24 || n.Height < 24) {
			d.t.Errorf("%s: control %s %q is %v×%v", where, n.ID, n.Name, n.Width, n.Height)
		}
	}
	d.app.root.Walk(func(n, parent *ui.Node, text string, lines []string, font paint.Font) {
		if parent == nil {
			return
		}
		inner, outer := n.Bounds, parent.Bounds.Inset(-1, -1)
		if parent.Meaning.Role == host.ScrollArea {
			outer.H = 1e6
		}
		if inner.X < outer.X || inner.Y < outer.Y || inner.Right() > outer.Right() || inner.Bottom() > outer.Bottom() {
			d.t.Errorf("%s: %s %q %q at %v sticks out of %v", where, n.Meaning.ID, n.Meaning.Name, lines, inner, outer)
		}
		for word := range strings.FieldsSeq(text) {
			const longest = 20 // anything longer is a link or a code, which may break
			if len(word) <= longest && !strings.Contains(strings.Join(lines, " "), word) {
				d.t.Errorf("%s: %q is broken into %q", where, word, lines)
			}
		}
		if float32(len(lines))*font.LineHeight() > inner.H+1 {
			d.t.Errorf("%s: %q is cut off", where, lines)
		}
	})
}

// look shows the current scene at every size and in every language, which
// checks each. With IGISORO_SHOTS set to a folder, it also saves pictures there.
func (d *device) look(name string) {
	d.t.Helper()
	viewport, words := d.viewport, d.app.words
	for _, language := range lang.Languages() {
		d.app.words = lang.Game(language.Code)
		for _, d.viewport = range sizes {
			d.app.resize(d.viewport)
			d.app.refresh()
			d.app.rebuild()
			d.app.mirror()
			if folder := os.Getenv("IGISORO_SHOTS"); folder != "" && d.wantsShot(language.Code) {
				d.shoot(filepath.Join(folder, fmt.Sprintf("%s-%vx%v-%s.png", name, d.viewport.Width, d.viewport.Height, language.Code)))
			}
		}
	}
	d.viewport, d.app.words = viewport, words
	d.wait(100 * time.Millisecond)
}

// shoot draws the screen as the GPU would, and saves it.
func (d *device) shoot(path string) {
	var c paint.Canvas
	d.app.transition = 0
	d.app.redraw()
	d.app.paint(&c)
	screen := image.NewRGBA(image.Rect(0, 0, int(d.viewport.Width*d.viewport.Scale), int(d.viewport.Height*d.viewport.Scale)))
	set := func(x, y int, c paint.Color) {
		screen.SetRGBA(x, y, color.RGBA{uint8(c.R * 255), uint8(c.G * 255), uint8(c.B * 255), 255})
	}
	get := func(from *image.RGBA, x, y int, tint paint.Color) paint.Color {
		p := from.RGBAAt(x, y)
		return paint.Color{R: float32(p.R) / 255 * tint.R, G: float32(p.G) / 255 * tint.G, B: float32(p.B) / 255 * tint.B, A: float32(p.A) / 255 * tint.A}
	}
	for i := range len(screen.Pix) / 4 {
		set(i%screen.Rect.Dx(), i/screen.Rect.Dx(), art.Night)
	}
	for _, q := range c.Quads {
		for y := range int(q.Dst.H) {
			for x := range int(q.Dst.W) {
				from := get(q.Sprite.Pixels, int(q.Src.X+(float32(x)+0.5)*q.Src.W/q.Dst.W), int(q.Src.Y+(float32(y)+0.5)*q.Src.H/q.Dst.H), q.Tint)
				toX, toY := int(q.Dst.X)+x, int(q.Dst.Y)+y
				set(toX, toY, from.Over(get(screen, toX, toY, paint.White)))
			}
		}
	}
	file := must(os.Create(path))
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, screen); err != nil {
		d.t.Fatal(err)
	}
}

// wantsShot reports whether to save this size and language: English and those
// in IGISORO_SHOT_LANGS, at every size unless IGISORO_SHOT_SIZES lists some.
func (d *device) wantsShot(language string) bool {
	only, size := os.Getenv("IGISORO_SHOT_SIZES"), fmt.Sprintf("%vx%v", d.viewport.Width, d.viewport.Height)
	return strings.Contains(os.Getenv("IGISORO_SHOT_LANGS")+"en", language) && (only == "" || strings.Contains(only, size))
}
