package scenes

import (
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// dialog is a box over the scene. Escape or a tap beside it closes it.
type dialog struct {
	title string
	body  func() *ui.Node
}

// openDialog shows a dialog whose body is rebuilt like a scene's view.
func (a *app) openDialog(title string, body func() *ui.Node) {
	a.dialog = &dialog{title, body}
	a.refresh()
}

func (a *app) closeDialog() {
	a.dialog = nil
	a.refresh()
}

// closing returns an action that closes the dialog and then does do.
func (a *app) closing(do func()) func() {
	return func() {
		a.closeDialog()
		do()
	}
}

// confirm asks before something that can't be taken back. The text is under
// key+".ask", key+".detail" and key+".yes".
func (a *app) confirm(key string, do func()) {
	a.openDialog(a.t(key+".ask"), func() *ui.Node {
		return ui.Column(
			ui.Text(a.t(key+".detail")),
			ui.Even(a.button("cancel", a.closeDialog).Default(), a.button(key+".yes", a.closing(do)).Primary()),
		).Gap(16)
	})
}

func (a *app) dialogView() *ui.Node {
	if a.dialog == nil {
		return nil
	}
	shade := ui.Picture(func(c *paint.Canvas, r paint.Rect) { c.Fill(r, 0, paint.Black.Alpha(0.66)) })
	box := ui.Column(
		ui.Row(ui.Heading(a.dialog.title).Font(20).Pad(4, 0).Grow(), ui.IconButton("dialog.close", a.t("close"), art.Cross, a.closeDialog).Quiet()),
		ui.Scroll("dialog.body", a.dialog.title, a.dialog.body()),
	).Gap(4).Pad(14, 12).MaxWidth(420).Background(art.Night.Mix(art.Panel, 0.45)).Radius(18)
	box.ID("dialog").As(host.Dialog).Named(a.dialog.title)
	return ui.Stack(shade, ui.Column(box).Pad(12, 16).Middle())
}

// toast is a message that shows over any scene for a few seconds.
type toast struct {
	text string
	left float32 // seconds
}

// notify shows a passing message, and has a screen reader say it.
func (a *app) notify(text string) {
	a.toast = toast{text, 3 + float32(len(text))/16}
	a.host.Announce(text)
	a.refresh()
}

func (a *app) updateToast(seconds float32) {
	if a.toast.left -= seconds; a.toast.left <= 0 && a.toast.text != "" {
		a.toast.text = ""
		a.refresh()
	}
}

// toastView is left out of the mirror, where it would block taps: it has been announced.
func (a *app) toastView() *ui.Node {
	if a.toast.text == "" {
		return nil
	}
	box := ui.Panel(ui.Text(a.toast.text).Font(15).Centered().Color(art.Night)).Background(art.Cream).MaxWidth(460)
	return ui.Column(box).Pad(12, a.borderHeight()+6).Silent()
}
