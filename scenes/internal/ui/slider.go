package ui

import (
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// SliderInset is the room at each end of a slider's track.
const SliderInset = 12

// Progress returns a bar that is filled to done out of total.
func Progress(name string, done, total int) *Node {
	return Custom(host.Node{Role: host.Progress, Name: name, Number: done, Max: total}, func(c *paint.Canvas, n *Node, _ State) {
		drawTrack(c, n.Bounds, n.fraction(), art.Green)
	}).Height(8)
}

// Slider returns a control for a whole number from 0 to most.
func Slider(id, name string, value, most int, set func(int)) *Node {
	n := Custom(host.Node{ID: id, Role: host.Slider, Name: name, Number: value, Max: most}, func(c *paint.Canvas, n *Node, _ State) {
		track := n.Bounds.Inset(SliderInset, n.Bounds.H/2-3)
		drawTrack(c, track, n.fraction(), art.Gold)
		c.Disc(paint.Point{X: track.X + track.W*n.fraction(), Y: track.Center().Y}, 11, art.Cream)
	})
	n.onSlide = func(to int) { set(min(max(to, 0), most)) }
	return n.Height(Touch).Radius(radius).OnKey(func(e host.Event) bool {
		to, ok := map[string]int{"ArrowLeft": value - 1, "ArrowRight": value + 1, "Home": 0, "End": most}[e.Text]
		if ok {
			n.onSlide(to)
		}
		return ok
	})
}

// Drawn gives a slider a picture in place of its track and knob.
func (n *Node) Drawn(draw func(*paint.Canvas, paint.Rect)) *Node {
	n.draw = func(c *paint.Canvas, n *Node, _ State) { draw(c, n.Bounds) }
	return n
}

func (n *Node) fraction() float32 {
	return paint.Clamp(float32(n.Meaning.Number) / float32(max(1, n.Meaning.Max)))
}

// slideTo sets a slider to the value under x.
func (n *Node) slideTo(x float32) {
	track := n.Bounds.Inset(SliderInset, 0)
	n.onSlide(int((x-track.X)/track.W*float32(n.Meaning.Max) + 0.5))
}

func drawTrack(c *paint.Canvas, r paint.Rect, fraction float32, color paint.Color) {
	c.Fill(r, r.H/2, art.Raised)
	r.W *= fraction
	c.Fill(r, r.H/2, color)
}
