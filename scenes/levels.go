package scenes

import (
	"slices"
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
	roomy, pit := p.landscape() && p.viewport.Height >= 640, float32(36)
	if roomy {
		pit = 72
	}
	var options []*ui.Node
	for rank, level := range ai.Levels() {
		option := ui.Option(levelKey(level), p.levelName(level), p.t(levelKey(level)+".detail"), level == chosen, func() {
			p.settings.Level = level.String()
			p.saveSettings()
		}, strength(rank+1, pit))
		options = append(options, option.Gap(10).Pad(12, pit/4-4))
	}
	starters := p.texts("first.", "you", "computer", "random")
	first := ui.Segments("first", p.t("first"), starters, int(p.settings.Starter), func(i int) {
		p.settings.Starter = save.Starter(i)
		p.saveSettings()
	})
	play := p.playButton(func() { p.begin(p.computerPlan()) })
	if p.landscape() && p.viewport.Width >= 640 {
		levels := ui.RadioGroup(p.title(), ui.Grid(2, options...))
		return p.pageOfWidth(900, p.title(), play, levels, ui.Even(first, p.rulesPicker()).Pad(0, pit/4-9))
	}
	return p.page(p.title(), play, ui.RadioGroup(p.title(), ui.Column(options...).Gap(6)), first, p.rulesPicker())
}

// strength shows a level's rank as that many seeds in a pit.
func strength(seeds int, size float32) *ui.Node {
	return ui.Picture(func(c *paint.Canvas, r paint.Rect) {
		art.Slab(c, r.Inset(0, size/36), size/4, size/24)
		art.Pit(c, r.Center(), 0.42*size)
		for i := range seeds {
			sin, cos := paint.SinCos(float32(i)/float32(seeds) - 0.25)
			away := size * min(float32(seeds-1), 0.075+0.026*float32(seeds))
			art.Seed(c, r.Center().Add(away*cos, away*sin), 0.105*size, 0, i)
		}
	}).Size(size, size)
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

// nextLevel returns the level above one, unless that is the strongest.
func nextLevel(level ai.Level) (ai.Level, bool) {
	levels := ai.Levels()
	if next := slices.Index(levels, level) + 1; next < len(levels) {
		return levels[next], true
	}
	return level, false
}

func levelKey(level ai.Level) string { return "level." + strings.ToLower(level.String()) }

func (a *app) levelName(level ai.Level) string { return a.t(levelKey(level)) }
