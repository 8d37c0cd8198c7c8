package scenes

import (
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// action is something a scene offers. Where it appears depends on the room.
type action struct {
	key      string // of its label, and its button's ID
	label    string // in place of the key's text, if set
	do       func()
	disabled bool
	primary  bool
}

func (a *app) actionButton(act action) *ui.Node {
	if act.label == "" {
		act.label = a.t(act.key)
	}
	button := ui.Button(act.key, act.label, act.do).Pad(6, 2).Disabled(act.disabled)
	if act.primary {
		button.Primary().Default()
	}
	return button
}

// actionGrid shows as many actions as there are places, the last place leading
// to the rest.
func (a *app) actionGrid(actions []action, columns, places int) *ui.Node {
	if len(actions) > places {
		a.more = actions[places-1:]
		actions = append(actions[:places-1:places-1], action{key: "more", do: a.openMore})
	}
	buttons := make([]*ui.Node, len(actions))
	for i, act := range actions {
		buttons[i] = a.actionButton(act)
	}
	grid := ui.Column()
	for first := 0; first < len(buttons); first += columns {
		grid.Add(ui.Even(buttons[first:min(first+columns, len(buttons))]...))
	}
	return ui.If(len(buttons) > 0, grid)
}

func (a *app) openMore() {
	a.openDialog(a.t("more"), func() *ui.Node {
		list := ui.Column()
		for _, act := range a.more {
			act.do = a.closing(act.do)
			list.Add(a.actionButton(act))
		}
		return list
	})
}

// stage is the parts of a scene that is built around a board. All but the
// heading, the exit and the board may be left out.
type stage struct {
	heading *ui.Node // short: it shares a row with the exit
	exit    action   // the way out

	far, near *ui.Node // a line above and a line below the board
	board     *ui.Node
	talk      *ui.Node
	prompt    *ui.Node // what the scene waits for; where room is short it pushes the actions under "More"

	side    *ui.Node // shown only where sideFits; it grows
	actions []action // the most used first
}

// sideFits reports whether a stage has room for its side panel.
func (a *app) sideFits() bool {
	if a.landscape() {
		return a.viewport.Height >= 480
	}
	return a.viewport.Height-boardview.Height(a.viewport.Width) >= 440
}

// arrange lays a stage out for the screen.
func (a *app) arrange(s stage) *ui.Node {
	exit := a.actionButton(s.exit).Pad(14, 2)
	if a.landscape() && a.viewport.Width < 1040 {
		exit = ui.IconButton(s.exit.key, exit.Meaning.Name, art.Back, s.exit.do)
	}
	top := ui.Row(exit)
	if s.prompt != nil && len(s.actions) > 0 && (!a.landscape() || !a.sideFits()) {
		a.more = s.actions
		top.Add(ui.IconButton("more", a.t("more"), art.Menu, a.openMore))
	}
	top.Add(s.heading.Grow())
	if !a.landscape() {
		return a.arrangeUpright(s, top)
	}
	play := ui.Column(s.far, s.board.Shrink(), s.near).Gap(4).Middle().Grow()
	aside := ui.Column(top).Width(min(max(a.viewport.Width*0.24, 200), 300))
	if !a.sideFits() {
		if s.prompt == nil {
			s.prompt = a.actionGrid(s.actions, 2, 4)
		}
		aside.Width(max(220, a.viewport.Width*0.33)).Add(ui.Scroll("talk", a.t("board.talk"), s.talk).Pad(0, 0).Middle().Grow(), s.prompt)
		return ui.Row(play, aside).Pad(8, 6)
	}
	if s.prompt != nil {
		s.prompt = ui.Column(s.prompt).Middle().Width(min(400, a.viewport.Width*0.42))
	}
	if s.side == nil {
		s.side = ui.Spacer()
	}
	if s.talk != nil {
		s.talk.Grow()
	}
	play.Add(ui.Row(s.talk, s.prompt).Pad(0, 2))
	aside.Add(s.side.Fill(), a.actionGrid(s.actions, 2, 8))
	margin := min(a.viewport.Width, a.viewport.Height) / 40
	return ui.Row(play, aside).Gap(margin*1.3).Pad(margin*1.3, margin*0.8).MaxWidth(a.viewport.Height * 2)
}

func (a *app) arrangeUpright(s stage, top *ui.Node) *ui.Node {
	// The board runs to the screen's edges, to make its pits as large as can be.
	inset := func(n *ui.Node) *ui.Node { return ui.If(n != nil, ui.Column(n).Pad(8, 0)) }
	if s.prompt == nil {
		s.prompt = a.actionGrid(s.actions, 6, int(min(6, a.viewport.Width/88)))
	}
	above, below := ui.Spacer(), ui.Spacer()
	if s.side != nil && a.sideFits() {
		above, below = nil, ui.Column(s.side.Grow()).Pad(8, 2).Fill()
	}
	gap := min(6, a.viewport.Height/200)
	return ui.Column(inset(top), above, inset(s.far), s.board.Shrink(), inset(s.near), inset(s.talk), below, inset(s.prompt)).Gap(gap).Pad(2, gap+3)
}

// stageHeading returns a stage's heading with a lesser line under it.
func stageHeading(title, detail string) *ui.Node {
	return ui.Column(ui.Heading(title).Font(16), ui.Note(detail).Font(13).Color(art.Muted)).Gap(0).Middle()
}
