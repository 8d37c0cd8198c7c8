package scenes

import (
	"testing"
	"time"

	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// BenchmarkBoard measures the two parts of a frame that are our own: building
// the board's tree, which happens once a lap, and listing its quads.
func BenchmarkBoard(b *testing.B) {
	a := newApp(host.Base{}, time.Now)
	a.resize(host.Viewport{Width: 1280, Height: 720, Scale: 1})
	a.begin(plan{})
	a.tick()
	b.Run("rebuild", func(b *testing.B) {
		for b.Loop() {
			a.refresh()
			a.rebuild()
		}
	})
	b.Run("paint", func(b *testing.B) {
		var c paint.Canvas
		a.paint(&c)
		for b.Loop() {
			a.redraw()
			a.paint(&c)
		}
		b.ReportMetric(float64(len(c.Quads)), "quads")
	})
}
