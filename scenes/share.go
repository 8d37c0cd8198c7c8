package scenes

import (
	"errors"
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// link returns the web address that opens the game with a parameter, or "" if
// the game has no address. The value must need no escaping.
func (a *app) link(name, value string) string {
	if a.options.Page == "" {
		return ""
	}
	return a.options.Page + "?" + name + "=" + value
}

// copyText puts text on the clipboard or, failing that, shows it to copy by hand.
func (a *app) copyText(text string) {
	if a.host.Copy(text) == nil {
		a.notify(a.t("share.copied"))
		return
	}
	a.openDialog(a.t("share.byhand"), func() *ui.Node {
		if !a.options.Mirrored { // only a browser's text box can be copied from
			return ui.Column(ui.Note(a.t("share.byhand.desktop")), ui.Panel(ui.Text(text)))
		}
		shown := text // so that a stray key changes nothing
		return ui.Labelled(ui.TextArea("share.shown", a.t("share.byhand.detail"), &shown).MinHeight(160).Default())
	})
}

// openShare offers the ways to pass a game or a position on.
func (a *app) openShare(g *game.Game) {
	link, text := a.link("game", g.Code()), g.Text()
	a.openDialog(a.t("share"), func() *ui.Node {
		return ui.Column(
			ui.Text(a.t("share.detail")),
			ui.If(link != "", a.button("share.link", a.closing(func() { a.copyText(link) })).Primary().Default()),
			a.button("share.text", a.closing(func() { a.copyText(text) })).Default(),
		).Gap(10)
	})
}

// pasteScene opens a game that someone shared. The text stays when it is refused.
type pasteScene struct {
	*app
	text string
	err  error
}

func (a *app) openPaste() { a.push(&pasteScene{app: a}) }

// openShared opens the game in a link. One that can't be read is shown with the reason.
func (a *app) openShared(text string) {
	g, err := game.ParseText(text)
	if err != nil {
		a.push(&pasteScene{app: a, text: text, err: err})
		return
	}
	a.reviewShared(g)
}

// reviewShared shows a finished game from its start, and an unfinished one as it stands.
func (a *app) reviewShared(g *game.Game) {
	s := studied{game: g, seats: [2]seat{{name: a.t("seat.friend", "n", 1)}, {name: a.t("seat.friend", "n", 2)}}}
	if g.Len() == 0 {
		s.near = g.Position().Mover()
	}
	end, ended := naturalEnding(g.Position())
	s.end = end
	r := newReviewScene(a, s)
	if !ended {
		r.seek(g.Len())
		r.board.Settle()
	}
	a.push(r)
}

func (p *pasteScene) title() string { return p.t("paste") }

func (p *pasteScene) view() *ui.Node {
	fault := p.fault()
	box := ui.TextArea("paste.text", p.t("paste.text"), &p.text).Described(fault).MinHeight(150).Default()
	return p.page(p.title(), p.button("paste.open", p.open).Primary().MaxWidth(420),
		banner(fault), ui.Labelled(box), ui.Note(p.t("paste.example")).Pad(4, 0))
}

func (p *pasteScene) open() {
	var g *game.Game
	if g, p.err = game.ParseText(p.text); p.err != nil {
		p.host.Announce(p.fault())
		p.root.Focus("paste.text")
		return
	}
	p.reviewShared(g)
}

// pasteFaults are the keys that word each reason to refuse a game.
var pasteFaults = []struct {
	err error
	key string
}{
	{game.ErrNoGame, "paste.nogame"}, {game.ErrNewerText, "paste.newer"}, {game.ErrRuleSet, "paste.rules"},
	{game.ErrPosition, "paste.position"}, {game.ErrSeedTotal, "paste.total"}, {game.ErrNumbering, "paste.numbering"},
	{game.ErrGameOver, "paste.over"}, {game.ErrNoSuchPit, "paste.pit"}, {game.ErrTooFewSeeds, "paste.few"},
	{game.ErrChoice, "paste.choice"},
}

// fault says why the text was refused, if it was.
func (p *pasteScene) fault() string {
	const longest = 20 // letters of a bad move that are quoted
	if p.err == nil {
		return ""
	}
	why := p.t("paste.unread")
	for _, fault := range pasteFaults {
		if errors.Is(p.err, fault.err) {
			why = p.t(fault.key)
		}
	}
	var bad *game.MoveError
	if !errors.As(p.err, &bad) {
		return why
	}
	quoted := []rune(strings.Trim(bad.Text, "'"))
	if len(quoted) > longest {
		quoted = append(quoted[:longest], '…')
	}
	return p.t("paste.move", "number", bad.Number, "move", string(quoted), "why", why)
}
