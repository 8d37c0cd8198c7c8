package scenes

import (
	"slices"
	"strings"

	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// menu is the first scene.
type menu struct {
	*app
	board *boardview.View
	saved *localMatch // the unfinished game, or nil
}

func newMenu(a *app) *menu {
	m := &menu{app: a}
	m.resume()
	return m
}

// resume looks for an unfinished game, and shows its board or else a new one.
func (m *menu) resume() {
	m.board = boardview.New(game.Common().Start(), game.First)
	if m.saved = m.unfinished(); m.saved != nil && !m.saved.secretive() {
		m.board = boardview.New(m.saved.record().Position(), m.saved.near())
	}
	m.board.Marks.Bare = true
}

func (m *menu) continueGame() {
	if m.resume(); m.saved != nil { // another window may have played on
		m.push(newBoardScene(m.app, m.saved))
	}
}

func (m *menu) title() string { return m.t("app.name") }

func (m *menu) view() *ui.Node {
	board := m.board.Picture("").Silent().HeightFor(boardview.FlatHeight).Shrink()
	if m.landscape() {
		hero := ui.Column(m.emblem(), board).Gap(min(28, m.viewport.Height/24)).Middle().Pad(4, 8)
		entries := ui.Column(m.entries()).Middle().Width(min(380, max(290, m.viewport.Width*0.5)))
		return ui.Row(hero.Grow(), entries).Gap(m.viewport.Width/28).Pad(m.viewport.Width/50, 6).MaxWidth(1200)
	}
	// The picture gets what the entries leave, if that is enough to see it by.
	emblem, entries := m.emblem(), m.entries()
	width, gap := min(m.viewport.Width, pageWidth)-20, m.viewport.Height/60
	room := m.viewport.Height - m.borderHeight() - 20 - 2*gap - emblem.HeightAt(width) - entries.HeightAt(width)
	board.Height(min(room, boardview.FlatHeight(width)))
	return ui.Column(emblem, ui.If(room >= 90, board), entries).Gap(gap).Pad(10, 10).Middle().MaxWidth(pageWidth)
}

// emblem is the game's name between two diamonds.
func (m *menu) emblem() *ui.Node {
	size := min(m.viewport.Width/8.5, m.viewport.Height/10, 76)
	if m.landscape() {
		size = min(size, m.viewport.Width/19)
	}
	diamond := func() *ui.Node {
		return ui.Picture(func(c *paint.Canvas, r paint.Rect) { art.Diamond(c, r.Center(), r.W) }).Size(size*0.8, size*0.8)
	}
	return ui.Column(
		ui.Row(diamond(), ui.Heading(m.title()).Font(size), diamond()).Gap(size/3).Middle(),
		ui.Note(m.t("app.tagline")).Font(max(14, size*0.27)).Centered(),
	).Gap(0)
}

func (m *menu) entries() *ui.Node {
	entries := ui.Scroll("entries", m.t("menu"))
	for _, key := range m.storage.warnings {
		entries.Add(banner(m.t(key)))
	}
	entries.Add(m.onlineGameEntry())
	if m.saved != nil {
		entries.Add(ui.Card("menu.continue", art.Play, m.t("menu.continue"), m.saved.summary(), m.continueGame).Primary())
	} else {
		entries.Add(m.tutorialOffer())
	}
	entry := func(key string, icon art.Icon, do func()) *ui.Node {
		return ui.Card(key, icon, m.t(key), "", do).MinHeight(min(max(m.viewport.Height/12, 48), 62))
	}
	return entries.Add(
		entry("menu.computer", art.Computer, func() { m.push(newLevelPicker(m.app)) }),
		entry("menu.friend", art.Friends, m.playFriend),
		m.onlineEntry(),
		entry("learn.title", art.Book, m.openLearn),
		ui.Row(
			m.button("rules", func() { m.push(newRulesScene(m.app, m.chosenRules())) }).Pad(4, 2).GrowToText(),
			m.button("settings", m.openSettings).Pad(4, 2).GrowToText(),
			m.languageButton(),
			ui.If(m.options.CanFullScreen, ui.IconButton("fullscreen", m.t("fullscreen"), art.Expand, m.host.ToggleFullScreen)),
		),
	)
}

// languageButton shows the language's code, so that it can be found by someone
// who can't read the rest.
func (m *menu) languageButton() *ui.Node {
	languages := lang.Languages()
	current := languages[slices.IndexFunc(languages, func(l lang.Language) bool { return l.Code == m.words.Code() })]
	code := strings.ToUpper(current.Code)
	return ui.Button("language", code, func() {
		m.openDialog(m.t("settings.language"), func() *ui.Node {
			options := ui.Column()
			for _, l := range languages {
				options.Add(ui.Option("language."+l.Code, l.Name, "", l == current, m.closing(func() { m.setLanguage(l.Code) }), nil))
			}
			return ui.RadioGroup(m.t("settings.language"), options)
		})
	}).Named(m.t("settings.language")+": "+code).Pad(0, 0).Width(ui.Touch)
}
