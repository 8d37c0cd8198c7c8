package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// rulesScene describes one rule set, with pictures, and the game's history.
type rulesScene struct {
	*app
	rules    game.Rules
	pictures map[string]*boardview.View // by the key of their section
}

func newRulesScene(a *app, rules game.Rules) *rulesScene {
	// In the example, pit 11 eats from pit 13, and so does pit 15 sown backwards.
	example := game.Position{Sides: [2]game.Side{
		{2, 0, 4, 1, 0, 5, 1, 2, 0, 4, 2, 0, 3, 1, 2, 0},
		{3, 0, 1, 6, 2, 0, 4, 1, 5, 0, 1, 3, 0, 7, 2, 2},
	}}
	start := boardview.New(rules.Start(), game.First)
	reverse := lapPicture(example, 15, -2, true)
	for s := range reverse.Spots() {
		if s.Pit.Reversible() {
			reverse.Marks.Add(boardview.Reversible, s)
		}
	}
	return &rulesScene{app: a, rules: rules, pictures: map[string]*boardview.View{
		"board":   start,
		"sow":     lapPicture(game.Common().Start(), 9, 4, false),
		"eat":     lapPicture(example, 11, 2, true),
		"reverse": reverse,
	}}
}

// lapPicture shows where seeds from a pit land, and what they eat there.
func lapPicture(p game.Position, from game.Pit, seeds int, eats bool) *boardview.View {
	v := boardview.New(p, game.First)
	v.Marks.From, v.Marks.To = boardview.Spot{Pit: from}, boardview.Spot{Pit: from.Plus(seeds)}
	v.Marks.Add(boardview.Selected, v.Marks.From)
	if eats {
		inner, outer := v.Marks.To.Across()
		v.Marks.Add(boardview.Prey, inner, outer)
	}
	return v
}

func (r *rulesScene) title() string { return r.t("rules") }

func (r *rulesScene) view() *ui.Node {
	layout := [...]string{"switch.start.inner.detail", "switch.start.outer.detail", "switch.start.free.detail"}[r.rules.Layout]
	resow := "rules.resow"
	if r.rules.ResowLast {
		resow = "switch.resow.detail"
	}
	opening := []string{"switch.opening.detail"}
	if r.rules.Together {
		opening = append(opening, "switch.together.detail")
	}
	return r.pageOfWidth(680, r.rulesName(r.rules), nil,
		r.section("board", "rules.board.text", layout),
		r.section("sow", "rules.sow.text", "rules.sow.sum"),
		r.section("relay", "rules.relay.text"),
		r.section("eat", "rules.eat.text", resow),
		ui.If(r.rules.OptionalCapture, r.section("pass", "switch.pass.detail")),
		ui.If(r.rules.Reverse, r.section("reverse", "switch.reverse.detail", "rules.reverse.text")),
		r.section("opening", opening...),
		r.section("win", "rules.win.text"),
		r.section("house", "rules.house.moves", "rules.house.laps"),
		r.section("keys", "board.keys"),
		r.section("history", "rules.history.age", "rules.history.names"),
	)
}

// section returns a titled panel of paragraphs, with its picture if it has one.
func (r *rulesScene) section(name string, paragraphs ...string) *ui.Node {
	section := ui.Panel(ui.Subheading(r.t("rules." + name)).Color(art.Gold))
	for _, key := range paragraphs {
		section.Add(ui.Text(r.t(key, "n", r.rules.Opening())))
	}
	if picture := r.pictures[name]; picture != nil {
		caption := r.t("rules." + name + ".picture")
		section.Add(picture.Picture(caption), ui.Note(caption).Centered().Silent())
	}
	return section
}
