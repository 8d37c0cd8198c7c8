package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// levelPicker sets up a game against the computer. Its choices are remembered.
type levelPicker struct{ *app }

func newLevelPicker(a *app) levelPicker { return levelPicker{a} }

func (p levelPicker) title() string { return p.t("levels") }

func (p levelPicker) view() *ui.Node {
	chosen := levelNamed(p.settings.Level)
	var options []*ui.Node
	for rank, level := range ai.Levels() {
		option := ui.Option(levelKey(level), p.levelName(level), p.t(levelKey(level)+".detail"), level == chosen, func() {
			p.settings.Level = level.String()
			p.saveSettings()
		}, strength(rank+1))
		options = append(options, option.Gap(10))
	}
	starters := p.texts("first.", "you", "computer", "random")
	first := ui.Segments("first", p.t("first"), starters, int(p.settings.Starter), func(i int) {
		p.settings.Starter = save.Starter(i)
		p.saveSettings()
	})
	play := p.playButton(func() { p.begin(p.computerPlan()) })
	if p.landscape() {
		levels := ui.RadioGroup(p.title(), ui.Grid(2, options...))
		return p.pageOfWidth(860, p.title(), play, levels, ui.Even(first, p.rulesPicker()))
	}
	return p.page(p.title(), play, ui.RadioGroup(p.title(), ui.Column(options...).Gap(6)), first, p.rulesPicker())
}

// playButton ends a set-up screen.
func (a *app) playButton(play func()) *ui.Node {
	return a.button("play", play).Font(19).Primary().Default().MinHeight(50).MaxWidth(420)
}

// strength shows a level's rank as that many seeds in a pit.
func strength(seeds int) *ui.Node {
	return ui.Picture(func(c *paint.Canvas, r paint.Rect) {
		c.Disc(r.Center(), r.W/2, paint.Hex(0x5a3419))
		c.Disc(r.Center().Add(0, 1), r.W/2-2, paint.Hex(0x38200f))
		for i := range seeds {
			sin, cos := paint.SinCos(float32(i)/float32(seeds) - 0.25)
			away := min(float32(seeds-1)*5, 3.4+float32(seeds)*1.1)
			art.Seed(c, r.Center().Add(away*cos, away*sin), 4.4, 0, i)
		}
	}).Size(36, 36)
}

// computerPlan returns the game that the settings describe.
func (a *app) computerPlan() plan {
	p := plan{rules: a.chosenRules(), againstComputer: true, level: levelNamed(a.settings.Level)}
	if starter := a.settings.Starter; starter == save.ComputerStarts || starter == save.RandomStart && a.random.IntN(2) == 0 {
		p.bottom = game.Second
	}
	return p
}

// levelNamed returns the level with an English name, or else the easiest.
func levelNamed(name string) ai.Level {
	level, err := ai.ParseLevel(name)
	if err != nil {
		return ai.Beginner
	}
	return level
}

func levelKey(level ai.Level) string { return "level." + strings.ToLower(level.String()) }

func (a *app) levelName(level ai.Level) string { return a.t(levelKey(level)) }
