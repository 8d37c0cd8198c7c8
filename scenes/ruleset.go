package scenes

import (
	"slices"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// presets are the rule sets with names, and presetKeys those names' keys; the
// last key is for any other set.
var (
	presets    = []game.Rules{game.Common(), game.Traditional()}
	presetKeys = []string{"common", "traditional", "custom"}
)

func presetIndex(rules game.Rules) int {
	if i := slices.Index(presets, rules); i >= 0 {
		return i
	}
	return len(presets)
}

func (a *app) rulesName(rules game.Rules) string {
	return a.t("ruleset." + presetKeys[presetIndex(rules)] + ".name")
}

// chosenRules returns the rule set for the next game.
func (a *app) chosenRules() game.Rules {
	rules, _ := game.ParseRules(a.settings.Rules) // unset is the common rules
	return rules
}

func (a *app) chooseRules(rules game.Rules) {
	a.settings.Rules = rules.String()
	a.saveSettings()
}

// rulesPicker is the part of a set-up screen that chooses the rule set.
func (a *app) rulesPicker() *ui.Node {
	rules := a.chosenRules()
	picker := ui.Segments("ruleset", a.t("ruleset"), a.texts("ruleset.", presetKeys...), presetIndex(rules), func(i int) {
		if i < len(presets) {
			a.chooseRules(presets[i])
		} else {
			a.push(customRules{a})
		}
	})
	for _, change := range a.ruleChanges(rules) {
		picker.Add(ui.Note(change).Pad(4, 0))
	}
	return picker
}

// ruleChanges words each way in which a rule set differs from the common one.
func (a *app) ruleChanges(rules game.Rules) (changes []string) {
	add := func(on bool, key string) {
		if on {
			changes = append(changes, a.t(key+".detail", "n", rules.Opening()))
		}
	}
	add(rules.OptionalCapture, "switch.pass")
	add(rules.Reverse, "switch.reverse")
	add(rules.Opening() != game.Common().Opening(), "switch.opening")
	add(rules.Together, "switch.together")
	add(rules.Layout == game.OuterRow, "switch.start.outer")
	add(rules.Layout == game.Free, "switch.start.free")
	add(rules.ResowLast, "switch.resow")
	return changes
}

// customRules sets each rule switch.
type customRules struct{ *app }

func (c customRules) title() string { return c.t("ruleset.custom.name") }

func (c customRules) view() *ui.Node {
	rules := c.chosenRules()
	flip := func(key string, field *bool) *ui.Node {
		return c.toggle(key, *field, func(on bool) {
			*field = on
			c.chooseRules(rules)
		})
	}
	layouts := []string{"inner", "outer", "free"}
	return c.page(c.title(), c.button("done", c.back).Primary().MaxWidth(420),
		flip("switch.pass", &rules.OptionalCapture),
		flip("switch.reverse", &rules.Reverse),
		flip("switch.together", &rules.Together),
		flip("switch.resow", &rules.ResowLast),
		ui.Segments("opening", c.t("switch.opening"), []string{"1", "2", "3", "4"}, rules.Opening()-game.MinOpening, func(i int) {
			c.chooseRules(rules.WithOpening(game.MinOpening + i))
		}).Add(ui.Note(c.t("switch.opening.detail", "n", rules.Opening())).Pad(4, 0)),
		ui.Segments("start", c.t("switch.start"), c.texts("switch.start.", layouts...), int(rules.Layout), func(i int) {
			rules.Layout = game.Layout(i)
			c.chooseRules(rules)
		}).Add(ui.Note(c.t("switch.start."+layouts[rules.Layout]+".detail")).Pad(4, 0)),
	)
}
