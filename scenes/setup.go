package scenes

import (
	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// newSetupScene edits both sides of a position, to play from it or share it.
func newSetupScene(a *app, p game.Position, near game.Player) *layoutScene {
	l := newSeedEditor(a, p, near, near, near.Opponent())
	l.name, l.exit = "setup", action{key: "back", do: a.back}
	options := &setupOptions{app: a, topMoves: p.Mover() != near}
	l.done = func(sides [2]game.Side) {
		options.bottom, options.top = sides[near], sides[near.Opponent()]
		a.push(options)
	}
	return l
}

func (a *app) openSetup() { a.push(newSetupScene(a, game.Common().Start(), game.First)) }

// setupOptions asks for what the seeds don't say of a position.
type setupOptions struct {
	*app
	bottom, top game.Side
	topMoves    bool
	opening     bool // the opening is still to be played
}

func (s *setupOptions) title() string { return s.t("setup") }

// game returns a game at the position, whose first player is the one to move,
// and the player at the bottom.
func (s *setupOptions) game() (*game.Game, game.Player) {
	rules, p, near := s.chosenRules(), game.Position{Sides: [2]game.Side{s.bottom, s.top}}, game.First
	if s.topMoves {
		p.Sides, near = [2]game.Side{s.top, s.bottom}, game.Second
	}
	if !s.opening {
		p.Played = 2 * rules.Opening()
	}
	rules.Layout = game.InnerRow   // the seeds are laid out already
	g, _ := game.NewFrom(rules, p) // the editor hands over all 64 seeds
	return g, near
}

func (s *setupOptions) view() *ui.Node {
	g, near := s.game()
	stuck := g.Position().Result() != game.Unfinished
	mover := ui.Segments("setup.mover", s.t("setup.mover"), s.texts("setup.mover.", "bottom", "top"), int(near), func(i int) { s.topMoves = i == 1 })
	footer := ui.Row(
		s.button("share", func() { s.openShare(g) }).Disabled(stuck),
		s.playButton(func() { s.chooseOpponent(g, near) }).Disabled(stuck).Grow(),
	).MaxWidth(420)
	return s.page(s.title(), footer,
		ui.If(stuck, banner(s.t("setup.stuck"))), mover,
		s.toggle("setup.opening", s.opening, func(on bool) { s.opening = on }),
		s.rulesPicker(),
	)
}

// chooseOpponent asks who is to play against the person in seat near, and goes
// on with the game.
func (a *app) chooseOpponent(g *game.Game, near game.Player) {
	a.openDialog(a.t("opponent"), func() *ui.Node {
		var levels []*ui.Node
		for _, level := range ai.Levels() {
			against := plan{rules: g.Rules(), againstComputer: true, level: level, bottom: near}
			button := a.button(levelKey(level), func() { a.playOn(against, g) })
			if level == levelNamed(a.settings.Level) {
				button.Primary().Default()
			}
			levels = append(levels, button.Pad(4, 2))
		}
		return ui.Column(
			ui.Note(a.t("menu.computer")), ui.Grid(2, levels...),
			a.button("menu.friend", func() { a.playOn(plan{rules: g.Rules(), bottom: near}, g) }),
		)
	})
}
