package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/ai"
)

// start opens the menu, and over it whatever the host's options ask for.
func (a *app) start() {
	a.push(newMenu(a))
	if name := a.options.Level; name != "" {
		if level, err := ai.ParseLevel(name); err == nil {
			a.settings.Level = level.String()
		} else {
			a.notify(a.t("start.level", "name", name))
		}
	}
	switch name := strings.ToLower(a.options.Scene); name {
	case "", "menu", "online":
	case "levels":
		a.push(newLevelPicker(a))
	case "computer", "friend":
		a.startGame(name == "computer")
	case "rules":
		a.push(newRulesScene(a, a.chosenRules()))
	case "learn":
		a.openLearn()
	case "tutorial":
		a.openTutorial()
	default:
		a.notify(a.t("start.scene", "name", name))
	}
	if set, ok := a.options.Link["set"]; ok {
		a.openSetLink(set)
	}
	a.openStudyLink(a.options.Link)
	a.startOnline(strings.EqualFold(a.options.Scene, "online"))
}

// openStudyLink opens the game, position or puzzle that a link names, if any.
func (a *app) openStudyLink(link map[string]string) {
	if code, ok := link["game"]; ok {
		a.openShared(code)
	} else if position, ok := link["position"]; ok {
		a.openShared(position)
	} else if name, ok := link["puzzle"]; ok {
		a.openPuzzleLink(strings.ToLower(strings.Trim(name, " .")))
	}
}

// startGame resumes the unfinished game if it is of the kind asked for, since a
// page that is reloaded asks again, and otherwise begins one.
func (a *app) startGame(againstComputer bool) {
	switch m := a.unfinished(); {
	case m != nil && m.againstComputer == againstComputer:
		a.openFromMenu(newBoardScene(a, m))
	case againstComputer:
		a.begin(a.computerPlan())
	default:
		a.playFriend()
	}
}
