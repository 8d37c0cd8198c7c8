package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
)

// danger remembers the mover's threatened columns in the position last asked about.
type danger struct {
	position game.Position
	threats  []ai.Threat
}

// mark shows the columns in danger while a person is to move, if the settings
// ask for that, and has a screen reader name them once.
func (d *danger) mark(t *table, marks *boardview.Marks) {
	if !t.settings.Danger || !t.open() {
		return
	}
	mover := t.position.Mover()
	if d.position != t.position {
		d.position, d.threats = t.position, ai.Danger(t.rules, t.position, mover)
		var columns []string
		for _, threat := range d.threats {
			columns = append(columns, t.t("danger.column", "inner", threat.Inner, "outer", threat.Outer))
		}
		if columns != nil {
			t.host.Announce(strings.Join(columns, " "))
		}
	}
	markThreats(marks, mover, d.threats...)
}

func markThreats(marks *boardview.Marks, owner game.Player, threats ...ai.Threat) {
	for _, threat := range threats {
		marks.Add(boardview.Danger, boardview.Spot{Player: owner, Pit: threat.Inner}, boardview.Spot{Player: owner, Pit: threat.Outer})
	}
}
