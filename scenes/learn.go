package scenes

import (
	"github.com/igisoro/igisoro/assets"
	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/coach"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// passMark is the score from which a school portal is told "passed".
const passMark = 70

// learnScene lists the ways to learn.
type learnScene struct{ *app }

func (a *app) openLearn() { a.push(learnScene{a}) }

func (s learnScene) title() string { return s.t("learn.title") }

func (s learnScene) view() *ui.Node {
	calls := s.progress.Calls
	return s.page(s.title(), nil,
		s.tutorialCard(),
		ui.Card("learn.practice", art.Plus, s.t("learn.practice"), s.t("learn.practice.detail"), s.openTopics),
		s.studyEntries(),
		s.setting("learn.callit", &s.settings.CallIt),
		ui.If(calls.Done > 0, ui.Note(s.accuracy(seat{you: true}, calls)).Pad(4, 0)),
		s.scorePanel(),
	)
}

// studyEntries returns the Learn scene's ways into puzzles and games to study.
func (a *app) studyEntries() *ui.Node {
	count := a.t("puzzles.solved", "n", a.progress.SolvedCount(), "total", len(assets.Puzzles()))
	return ui.Column(
		ui.Card("puzzles", art.Bulb, a.t("puzzles"), count, func() { a.push(newPuzzleList(a)) }),
		ui.Card("history", art.Undo, a.t("history"), a.t("history.detail"), a.openHistory),
		ui.Even(a.button("paste", a.openPaste), a.button("setup", a.openSetup)),
	).Gap(10)
}

func (s learnScene) tutorialCard() *ui.Node {
	detail := s.t("tutorial.detail")
	switch stage := s.resumeStage(); {
	case stage > 0:
		detail = s.t("tutorial.resume", "step", stage+1, "steps", len(lesson.Tutorial()))
	case s.progress.Tutored:
		detail = s.t("tutorial.finished")
	}
	card := ui.Card("tutorial", art.Book, s.t("tutorial.title"), detail, s.openTutorial).Default()
	if !s.progress.Tutored {
		card.Primary()
	}
	return card
}

// tutorialOffer returns the menu's invitation to a newcomer, or nil.
func (a *app) tutorialOffer() *ui.Node {
	return ui.If(!a.progress.Welcomed, ui.Row(
		ui.Card("tutorial.offer", art.Star, a.t("tutorial.offer"), "", a.openTutorial).Primary().Grow(),
		ui.IconButton("tutorial.offer.no", a.t("tutorial.offer.no"), art.Cross, a.welcome).Quiet(),
	).Gap(4))
}

// welcome puts an end to the invitation.
func (a *app) welcome() {
	a.progress.Welcomed = true
	a.store(progressKey, &a.progress)
}

func (a *app) coach() coach.Coach { return coach.Coach{Catalog: a.words} }

func (a *app) score() int {
	return lesson.Score(func(topic lesson.Topic) int { return a.progress.Practice[string(topic)].Best })
}

func (a *app) scorePanel() *ui.Node {
	score := a.t("learn.score", "score", a.score())
	return ui.Column(ui.Note(score).Silent(), ui.Progress(score, a.score(), 100)).Gap(6).Pad(4, 4)
}

// saveProgress stores the progress, and reports it to the page or portal around the game.
func (a *app) saveProgress() {
	a.store(progressKey, &a.progress)
	a.creditPupil()
	answered, right := 0, 0
	for _, practice := range a.progress.Practice {
		answered, right = answered+practice.Answers.Done, right+practice.Answers.Right
	}
	a.host.Report(host.Report{Kind: "progress", Detail: map[string]any{
		"score": a.score(), "passed": a.score() >= passMark, "tutorial": a.progress.Tutored,
		"exercises": answered, "right": right, "puzzles": a.progress.SolvedCount(),
	}})
}
