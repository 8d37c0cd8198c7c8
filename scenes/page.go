package scenes

import (
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// pageWidth is the widest that a column of text and controls gets.
const pageWidth = 560

// button returns a button whose ID is the key of its label.
func (a *app) button(key string, do func()) *ui.Node { return ui.Button(key, a.t(key), do) }

// playButton ends a set-up screen.
func (a *app) playButton(play func()) *ui.Node {
	return a.button("play", play).Font(19).Primary().Default().MinHeight(50).MaxWidth(420)
}

// toggle returns a switch whose text is under key and key+".detail".
func (a *app) toggle(key string, on bool, set func(bool)) *ui.Node {
	return ui.Switch(key, a.t(key), a.t(key+".detail"), on, set)
}

// texts returns the text under each key, which follows the prefix.
func (a *app) texts(prefix string, keys ...string) []string {
	texts := make([]string, len(keys))
	for i, key := range keys {
		texts[i] = a.t(prefix + key)
	}
	return texts
}

// landscape reports whether the screen has room for two columns, and is better
// used so.
func (a *app) landscape() bool {
	return a.viewport.Width >= 480 && a.viewport.Width > 1.1*a.viewport.Height
}

// header returns a scene's title with the way back.
func (a *app) header(title string) *ui.Node {
	return ui.Row(ui.IconButton("back", a.t("back"), art.Back, a.dismiss), ui.Heading(title).Grow()).Gap(12).Pad(4, 0)
}

// page returns the usual scene: a header, a body that scrolls, and under it a
// footer, which may be nil.
func (a *app) page(title string, footer *ui.Node, body ...*ui.Node) *ui.Node {
	return a.pageOfWidth(pageWidth, title, footer, body...)
}

func (a *app) pageOfWidth(width float32, title string, footer *ui.Node, body ...*ui.Node) *ui.Node {
	scroll := ui.Scroll("page", title, body...).Gap(10)
	page := ui.Column(a.header(title), scroll).Pad(8, 10).MaxWidth(width)
	if footer != nil {
		page.Add(ui.Column(footer).Pad(4, 0))
	}
	if a.landscape() && a.viewport.Height >= 600 {
		return ui.Stack(ui.Picture(func(c *paint.Canvas, r paint.Rect) { art.Margins(c, r, width) }), page.Pad(8, a.viewport.Height/24).Gap(14))
	}
	scroll.Grow() // on a phone, the footer belongs under the thumb
	return page
}

// banner returns a warning that stands out from the text around it.
func banner(text string) *ui.Node {
	return ui.If(text != "", ui.Row(ui.Icon(art.Warning, 22, art.Coral), ui.Text(text).Font(14).Grow()).Gap(10).Pad(12, 8).Background(art.Panel))
}
