package scenes

import (
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// playFriend starts a game for two on this screen. Under the common rules
// there is nothing to set up.
func (a *app) playFriend() {
	if a.chosenRules() == game.Common() {
		a.begin(plan{})
		return
	}
	a.push(newFriendSetup(a))
}

// friendSetup chooses the rule set for a game between friends.
type friendSetup struct{ *app }

func newFriendSetup(a *app) friendSetup { return friendSetup{a} }

func (f friendSetup) title() string { return f.t("menu.friend") }

func (f friendSetup) view() *ui.Node {
	play := f.playButton(func() { f.begin(plan{rules: f.chosenRules()}) })
	return f.page(f.title(), play, ui.Text(f.t("friend.detail")).Pad(4, 4), f.rulesPicker())
}
