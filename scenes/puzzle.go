package scenes

import (
	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/assets"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/sound"
)

// puzzleScene is one puzzle. The player, who is the first player, tries a move;
// the board then shows what comes of it.
type puzzleScene struct {
	*table
	list   *puzzleList
	index  int
	puzzle assets.Puzzle

	game  *game.Game
	tryAt int // the length of the record before the player's last try

	search *ai.Search       // for the opponent's defence, or for the answer
	found  func(*ai.Search) // takes the finished search, once the board is at rest

	answer         game.Pit // the right pit, while it is being shown
	helped         bool     // an answer has been shown, so the puzzle won't count
	failed, solved bool
	rain           rain
}

func newPuzzleScene(list *puzzleList, index int) *puzzleScene {
	puzzle := list.puzzles[index]
	p := &puzzleScene{table: newTable(list.app, game.Common(), puzzle.Position, game.First), list: list, index: index, puzzle: puzzle}
	p.game, _ = game.NewFrom(p.rules, puzzle.Position) // a parsed position is valid
	p.decorate = func(marks *boardview.Marks) {
		if p.answer != 0 {
			marks.Add(boardview.Suggested, boardview.Spot{Player: game.First, Pit: p.answer})
		}
	}
	p.ask()
	return p
}

func (p *puzzleScene) title() string { return p.t("puzzle", "n", p.index+1) }

// movesLeft returns how many more moves the player has.
func (p *puzzleScene) movesLeft() int { return p.puzzle.Moves - (p.game.Len()+1)/2 }

// ask opens the board for a try.
func (p *puzzleScene) ask() {
	p.tryAt, p.onMove = p.game.Len(), p.try
	detail := p.t("puzzle." + string(p.puzzle.Goal) + ".detail")
	if p.tryAt > 0 {
		detail = p.t("puzzle.win.on", "pit", p.last.Pit)
	}
	p.tell(p.goal(), detail)
}

// goal says what the current try is to achieve.
func (p *puzzleScene) goal() string {
	return p.t("puzzle."+string(p.puzzle.Goal), "n", p.puzzle.Moves-p.tryAt/2)
}

func (p *puzzleScene) retry() {
	p.leave()
	p.game, p.failed, p.onRest = p.game.Prefix(p.tryAt), false, nil
	p.jump(p.game.Position())
	if p.tryAt > 0 {
		defence, _ := p.game.Move(p.tryAt - 1)
		p.last = boardview.Spot{Player: game.Second, Pit: defence.Pit}
	}
	p.root.Focus(p.board.ID(p.tabStop))
	p.ask()
}

// try takes the player's move, which the board is already sowing.
func (p *puzzleScene) try(move game.Move) {
	p.leave()
	p.answer, p.onRest = 0, nil
	_ = p.game.Play(move) // the table makes only legal moves
	_, outcome := p.game.Move(p.tryAt)
	right := move.Pit == p.puzzle.Solution
	switch goal := p.puzzle.Goal; {
	case goal == assets.Eat && right:
		p.onRest = func() { p.succeed(p.t("puzzle.eat.right", "pit", move.Pit, "n", outcome.Eaten)) }
	case goal == assets.Eat && outcome.Eaten == 0:
		p.onRest = func() { p.fail(p.t("puzzle.eat.nothing", "pit", move.Pit)) }
	case goal == assets.Eat:
		p.onRest = func() { p.fail(p.t("puzzle.eat.less", "pit", move.Pit, "n", outcome.Eaten)) }
	case goal == assets.Defend:
		p.onRest = func() { p.judgeDefence(right) }
	case outcome.After.Result() == game.FirstWins:
		p.onRest = func() { p.succeed(p.t("puzzle.win.right")) }
	case p.movesLeft() == 0 || outcome.After.Result() != game.Unfinished:
		p.onRest = func() { p.fail(p.t("puzzle.win.alive")) }
	default:
		p.think(2*p.movesLeft(), p.defend)
	}
}

// judgeDefence says what the opponent can now eat, and after a wrong try shows it.
func (p *puzzleScene) judgeDefence(right bool) {
	var (
		best game.Move
		most int
	)
	for move, outcome := range p.rules.Moves(p.position) {
		if outcome.Eaten > most {
			best, most = move, outcome.Eaten
		}
	}
	switch {
	case !right:
		p.reply(best, func() { p.fail(p.t("puzzle.defend.wrong", "pit", best.Pit, "n", most)) })
	case most == 0:
		p.succeed(p.t("why.safe"))
	default:
		p.succeed(p.t("puzzle.defend.right", "n", most))
	}
}

// defend plays the reply that holds out longest.
func (p *puzzleScene) defend(search *ai.Search) {
	move, report := search.Move(), search.Report()
	if report.Proved == game.FirstWins && report.Moves <= p.movesLeft() {
		if p.movesLeft() == 1 {
			move = lastStand(p.rules, p.position)
		}
		p.reply(move, p.ask)
		return
	}
	p.reply(move, func() { p.fail(p.t("puzzle.win.escape", "pit", move.Pit, "n", p.movesLeft())) })
}

// lastStand returns the move that leaves the opponent the fewest ways to win at once.
func lastStand(rules game.Rules, p game.Position) (best game.Move) {
	fewest := game.Pits + 1
	for move, outcome := range rules.Moves(p) {
		wins := 0
		for _, end := range rules.Moves(outcome.After) {
			if end.After.Result() == game.WinFor(p.Mover().Opponent()) {
				wins++
			}
		}
		if wins < fewest {
			best, fewest = move, wins
		}
	}
	return best
}

func (p *puzzleScene) reply(move game.Move, then func()) {
	_ = p.game.Play(move) // it comes from the rules or the engine
	p.onRest = then
	p.replay(move)
}

// think searches every line of so many moves, both players' counted.
func (p *puzzleScene) think(depth int, found func(*ai.Search)) {
	p.search, p.found = p.computer().Analyse(p.game, ai.Limits{Depth: depth, Plain: true}), found
}

func (p *puzzleScene) update(seconds float32) {
	p.table.update(seconds)
	p.rain.update(p.app, seconds)
	if search := p.search; search != nil && search.Run(p.slice) && !p.busy() {
		p.search = nil
		p.found(search)
	}
}

// showAnswer stars the right pit, for the player to sow.
func (p *puzzleScene) showAnswer() {
	p.retry()
	star := func(pit game.Pit) {
		p.answer, p.helped = pit, true
		p.tell(p.goal(), p.t("puzzle.answer.is", "pit", pit))
	}
	if p.tryAt == 0 {
		star(p.puzzle.Solution)
		return
	}
	p.think(2*p.movesLeft()-1, func(search *ai.Search) { star(search.Move().Pit) })
}

func (p *puzzleScene) fail(why string) {
	p.failed = true
	p.sound(sound.Bad)
	p.tell(p.t("puzzle.wrong"), why)
	p.root.Focus("puzzle.retry")
}

func (p *puzzleScene) succeed(why string) {
	p.solved = true
	p.root.Focus("puzzle.next")
	if p.helped {
		p.sound(sound.Good)
		p.tell(p.t("puzzle.helped"), why)
		return
	}
	p.tell(p.t("puzzle.solved"), why)
	p.rain = p.celebrate()
	p.followOtherWindows() // the sowing waits while its tab is hidden
	if p.progress.Solve(p.index); p.index == p.dailyPuzzle() {
		p.progress.Daily = p.today()
	}
	p.saveProgress()
}

func (p *puzzleScene) leave() {
	if p.search != nil {
		p.search.Stop()
		p.search = nil
	}
}

func (p *puzzleScene) escape() {
	if !p.cancel() {
		p.back()
	}
}
