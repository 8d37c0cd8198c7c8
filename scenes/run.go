// Package scenes is the game as players see it: the app, its stack of scenes,
// and a file for each scene.
//
// A scene builds a tree of nodes from its state, and is rebuilt after every
// event. All that differs between platforms is behind [host.Host], so scenes
// hold no build tags and their tests need no display.
package scenes

import (
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/gpu"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// Run plays the game on a host, drawn by Ebitengine, until its window closes.
func Run(h host.Host) error {
	// One Update for each drawn frame keeps the computer's slice from multiplying
	// on a slow device, and an uncleared screen lets an idle game draw nothing.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	w := &window{app: newApp(h, time.Now)}
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{InitUnfocused: w.app.options.Mirrored})
}

// RunPlain plays the game with nothing drawn, for a host that shows its mirror.
// It runs one frame for each value from frames, until that is closed.
func RunPlain(h host.Host, frames <-chan struct{}) {
	a := newApp(h, time.Now)
	for range frames {
		a.resize(h.Viewport(host.Viewport{}))
		a.tick()
	}
}

// window is the app as Ebitengine runs it.
type window struct {
	app      *app
	canvas   paint.Canvas
	renderer gpu.Renderer
}

func (w *window) Update() error {
	w.app.tick()
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if !w.app.paint(&w.canvas) {
		return
	}
	screen.Fill(color.RGBA{uint8(art.Night.R * 255), uint8(art.Night.G * 255), uint8(art.Night.B * 255), 255})
	w.renderer.Draw(screen, &w.canvas)
}

func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := float32(ebiten.Monitor().DeviceScaleFactor())
	v := w.app.host.Viewport(host.Viewport{Width: float32(width), Height: float32(height), Scale: scale})
	w.app.resize(v)
	return max(1, math.Round(float64(v.Width*v.Scale))), max(1, math.Round(float64(v.Height*v.Scale)))
}

// Layout is never called: Ebitengine prefers LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
