package scenes

import (
	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// seekScene waits for the server to find a stranger to play.
type seekScene struct {
	form
	left   string // the time left as last shown, once the search has begun
	gaveUp bool
}

func (a *app) openSeek() {
	s := &seekScene{form: form{app: a}}
	a.push(s)
	s.seek()
}

// followSeek shows a search begun before a reload or in another window, which
// would otherwise start a game out of nowhere.
func (a *app) followSeek() {
	c := a.remote.client
	if _, inLobby := a.top().(*lobbyScene); (inLobby || len(a.stack) == 1) && c.SeekLeft() > 0 && !c.Playing() {
		a.push(&seekScene{form: form{app: a}})
	}
}

func (s *seekScene) seek() {
	s.left, s.gaveUp = "", false
	submit[*wire.Done](&s.form, &wire.Seek{}, nil)
}

func (s *seekScene) update(float32) {
	switch left := s.remote.client.SeekLeft(); {
	case left > 0 && clockText(left) != s.left:
		s.left, s.gaveUp = clockText(left), false
		s.refresh()
	case left == 0 && s.left != "":
		s.left, s.gaveUp = "", true
		s.host.Announce(s.t("seek.nobody"))
		s.refresh()
	}
}

func (s *seekScene) leave() {
	s.form.leave()
	if c := s.remote.client; c.SignedIn() && !c.Playing() {
		c.CancelSeek()
	}
}

func (s *seekScene) title() string { return s.t("seek") }

func (s *seekScene) view() *ui.Node {
	if s.gaveUp || s.problem != nil {
		return s.page(s.title(), nil,
			ui.If(s.gaveUp, ui.Panel(ui.Text(s.t("seek.nobody")).Font(18).Centered()).Pad(12, 20)),
			s.status(),
			ui.Card("seek.computer", art.Computer, s.t("seek.computer"), "", func() { s.openFromMenu(newLevelPicker(s.app)) }).Primary().Default(),
			ui.Card("seek.again", art.Globe, s.t("seek.again"), "", s.seek),
		)
	}
	return s.page(s.title(), s.button("cancel", s.back).Default().MaxWidth(420),
		ui.Panel(
			ui.Icon(art.Globe, 48, art.Gold),
			ui.Text(s.t("seek.looking")).Font(18).Centered(),
			ui.Text(s.left).ID("seek.left").Font(34).Bold().Color(art.Gold).Centered(),
		).Pad(12, 16).MinHeight(170),
		ui.If(!s.busy, s.status()),
		ui.Note(s.t("seek.safe", "name", s.remote.client.Account.Alias)).Centered(),
	)
}
