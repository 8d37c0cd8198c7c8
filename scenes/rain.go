package scenes

import (
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/sound"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// celebration is how long seeds rain on a success, in seconds.
const celebration = 2.6

// rain lets seeds and diamonds fall across the screen. The zero value is dry.
type rain struct{ left float32 } // seconds

// celebrate plays the winning tune, and returns rain unless motion is unwanted.
func (a *app) celebrate() rain {
	a.sound(sound.Win)
	if a.viewport.ReducedMotion {
		return rain{}
	}
	return rain{celebration}
}

func (r *rain) update(a *app, seconds float32) {
	if r.left > 0 {
		r.left -= seconds
		a.redraw()
	}
}

// over returns a view with the rain falling in front of it.
func (r *rain) over(view *ui.Node) *ui.Node { return ui.Stack(view, ui.Picture(r.draw)) }

func (r *rain) draw(c *paint.Canvas, area paint.Rect) {
	if r.left <= 0 {
		return
	}
	for i := range uint32(44) {
		fall := (celebration-r.left)/1.5 - 0.7*art.Scatter(i, 1)
		if fall <= 0 {
			continue
		}
		sway, _ := paint.SinCos(fall + art.Scatter(i, 2))
		at := paint.Point{X: area.X + area.W*art.Scatter(i, 3) + 14*sway, Y: area.Y - 30 + (area.H+60)*fall*(0.4+0.6*fall)}
		if i%3 == 0 {
			art.Diamond(c, at, 26)
		} else {
			art.Seed(c, at, 8, 0, int(i))
		}
	}
}
