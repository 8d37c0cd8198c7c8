package scenes

import (
	"slices"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// sideSeeds is what each player lays out.
const sideSeeds = game.TotalSeeds / 2

// layOutSeeds has each player lay out their side, the first player first, and
// then starts the game.
func (a *app) layOutSeeds(p plan) {
	seats := localMatch{app: a, plan: p, game: game.New(p.rules)}
	var (
		start  game.Position
		layOut func(game.Player)
	)
	layOut = func(player game.Player) {
		done := func(side game.Side) {
			if start.Sides[player] = side; player == game.First {
				layOut(game.Second)
				return
			}
			p.from = &start
			a.begin(p)
		}
		switch {
		case !seats.isComputer(player):
			a.openFromMenu(newLayoutScene(a, start, player, p.bottom, seats.seat(player), done))
		case player == game.First:
			done(ai.Arrange(p.level, a.random.Uint64(), nil))
		default:
			done(ai.Arrange(p.level, a.random.Uint64(), &start.Sides[game.First]))
		}
	}
	layOut(game.First)
}

// layoutScene is the editor in which one player lays out their 32 seeds
// (kugereka). Any 32 seeds in 16 pits include a pit that can be played.
type layoutScene struct {
	*table
	player game.Player
	who    seat
	done   func(game.Side)

	handful int // the seeds that a tap puts in, or takes out if negative
}

// handfuls are what a tap can do.
var handfuls = []int{-game.TotalSeeds, -1, 1, 4}

// newLayoutScene edits player's side of a board whose other side may be empty.
func newLayoutScene(a *app, board game.Position, player, near game.Player, who seat, done func(game.Side)) *layoutScene {
	board.Sides[player] = game.Common().Start().Sides[player]
	l := &layoutScene{table: newTable(a, game.Common(), board, near), player: player, who: who, done: done, handful: -game.TotalSeeds}
	l.tabStop = boardview.Spot{Player: player, Pit: 9}
	l.onTap = l.edit
	l.decorate = func(marks *boardview.Marks) {
		for pit := game.Pit(1); pit.Valid(); pit++ {
			marks.Add(boardview.Playable, boardview.Spot{Player: player, Pit: pit})
		}
	}
	l.report()
	return l
}

func (l *layoutScene) title() string { return l.t("layout") }

func (l *layoutScene) held() int { return sideSeeds - l.position.Sides[l.player].Total() }

func (l *layoutScene) edit(s boardview.Spot) bool {
	side := l.position.Sides[l.player]
	change := min(max(l.handful, -side.Seeds(s.Pit)), l.held())
	switch {
	case s.Player != l.player:
		l.refuse(l.t("layout.theirs"))
	case change == 0 && l.handful > 0:
		l.refuse(l.t("layout.spent"))
	case change == 0:
		l.refuse(l.t("layout.empty"))
	default:
		side[s.Pit-1] = uint8(side.Seeds(s.Pit) + change)
		l.set(side)
		l.sound(stepSound(game.Step{Kind: game.Drop, Pit: s.Pit}))
	}
	return true
}

func (l *layoutScene) set(side game.Side) {
	p := l.position
	p.Sides[l.player] = side
	l.jump(p)
	l.report()
}

func (l *layoutScene) report() {
	if n := l.held(); n > 0 {
		l.tell(l.t("layout.hand", "n", n), l.t("layout.hand.detail"))
		return
	}
	l.tell(l.t("layout.full"), l.t("layout.full.detail"))
}

func (l *layoutScene) view() *ui.Node {
	tools := ui.Segments("layout.tap", l.t("layout.tap"), []string{l.t("layout.lift"), "−1", "+1", "+4"},
		slices.Index(handfuls, l.handful), func(i int) { l.handful = handfuls[i] })
	return l.arrange(stage{
		heading: stageHeading(l.title(), l.who.name).Align(paint.Right),
		exit:    action{key: "menu", do: l.home},
		board:   l.boardNode(),
		near:    tools,
		talk:    l.talkNode(),
		actions: []action{
			{key: "layout.clear", do: func() {
				l.set(game.Side{})
				l.handful = 4
			}},
			{key: "layout.mix", do: func() { l.set(ai.Arrange(ai.Beginner, l.random.Uint64(), nil)) }},
			{key: "done", do: func() { l.done(l.position.Sides[l.player]) }, disabled: l.held() > 0, primary: true},
		},
	})
}
