package scenes

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// topicsScene lists the practice topics with the best result in each.
type topicsScene struct {
	*app
	fault string // the key of what was wrong with the link that led here
}

func (a *app) openTopics() { a.push(topicsScene{app: a}) }

// openSetLink opens the set that a link names, or else the topics, saying why.
func (a *app) openSetLink(name string) {
	a.openFromMenu(learnScene{a})
	switch set, err := lesson.ParseSet(name); {
	case err == nil:
		a.openTopics()
		a.push(newSetScene(a, set))
	case errors.Is(err, lesson.ErrNewerSet):
		a.push(topicsScene{a, "practice.link.newer"})
	default:
		a.push(topicsScene{a, "practice.link.bad"})
	}
}

func (s topicsScene) title() string { return s.t("learn.practice") }

func (s topicsScene) view() *ui.Node {
	body := []*ui.Node{banner(s.t(s.fault))}
	for _, topic := range lesson.Topics() {
		practice := s.progress.Practice[string(topic)]
		icon, detail := art.Next, s.t("practice.best", "right", practice.Best, "total", lesson.SetSize)
		switch {
		case practice.Answers.Done == 0:
			detail = s.t("practice.new")
		case practice.Best >= lesson.SetSize:
			icon = art.Star
		}
		open := func() { s.push(newSetScene(s.app, s.freshSet(topic))) }
		body = append(body, ui.Card("topic."+string(topic), icon, s.coach().Topic(topic), detail, open))
	}
	return s.page(s.title(), nil, append(body, s.scorePanel())...)
}

// freshSet returns a set that moves on by one for each set's worth of answers.
func (a *app) freshSet(topic lesson.Topic) lesson.Set {
	return lesson.Set{Topic: topic, Number: a.progress.Practice[string(topic)].Answers.Done/lesson.SetSize%lesson.MaxNumber + 1}
}

// setScene gives a topic's rule, and starts, prints or shares one of its sets.
type setScene struct {
	*app
	topic  lesson.Topic
	number string // as typed
	fault  string
}

func newSetScene(a *app, set lesson.Set) *setScene {
	return &setScene{app: a, topic: set.Topic, number: strconv.Itoa(set.Number)}
}

func (s *setScene) title() string { return s.coach().Topic(s.topic) }

// withSet returns an action on the set chosen, which needs a valid number.
func (s *setScene) withSet(do func(lesson.Set)) func() {
	return func() {
		set, err := lesson.ParseSet(string(s.topic) + " " + s.number)
		if s.fault = ""; err == nil && strings.ContainsAny(s.number, "0123456789") {
			do(set)
			return
		}
		s.complain(s.t("practice.number.bad", "most", lesson.MaxNumber))
		s.root.Focus("practice.number")
	}
}

func (s *setScene) complain(fault string) {
	s.fault = fault
	s.host.Announce(fault)
}

func (s *setScene) view() *ui.Node {
	start := s.withSet(func(set lesson.Set) { s.startSet(set, s.push) })
	number := ui.TextBox("practice.number", s.t("practice.number"), &s.number).Purpose("numeric").MaxLength(8).OnActivate(start)
	return s.page(s.title(), s.button("practice.start", start).Font(19).Primary().Default().MinHeight(50),
		ui.Panel(ui.Text(s.coach().Rule(s.topic))),
		banner(s.fault),
		ui.Labelled(number.Described(s.t("practice.number.detail"))),
		ui.Note(s.t("practice.number.detail")).Silent(),
		ui.Even(
			s.button("practice.print", s.withSet(s.print)).Pad(6, 2),
			ui.If(s.options.Page != "", s.button("practice.link", s.withSet(s.copyLink)).Pad(6, 2)),
		),
	)
}

func (s *setScene) print(set lesson.Set) {
	if s.host.Print(s.coach().Worksheet(set, s.link("set", set.String()))) != nil {
		s.complain(s.t("practice.print.failed"))
	}
}

func (s *setScene) copyLink(set lesson.Set) { s.copyText(s.link("set", set.String())) }

// setResultScene says how a set went, and what to work on.
type setResultScene struct {
	*app
	set   lesson.Set
	slips []lesson.Slip // one for each exercise
	rain  rain
}

func (s *setResultScene) update(seconds float32) { s.rain.update(s.app, seconds) }

func (s *setResultScene) title() string {
	return s.t("practice.result", "right", countRight(s.slips), "total", len(s.slips))
}

func (s *setResultScene) view() *ui.Node {
	signs, advice := ui.Row().Gap(4).Middle(), ui.Panel(ui.Subheading(s.t("practice.advice")))
	for i, slip := range s.slips {
		signs.Add(toneSign(toneOf(slip), min(40, (s.viewport.Width-64)/lesson.SetSize)))
		if slip != lesson.Right && slices.Index(s.slips, slip) == i {
			advice.Add(ui.Text(s.advice(slip)))
		}
	}
	perfect := countRight(s.slips) == len(s.slips)
	if perfect {
		advice = ui.Text(s.t("practice.perfect")).Font(22).Bold().Color(art.Gold).Centered()
	}

	another := lesson.Set{Topic: s.set.Topic, Number: s.set.Number%lesson.MaxNumber + 1}
	actions := []action{{key: "practice.more", do: func() { s.startSet(another, s.replace) }, primary: true}}
	if next := slices.Index(lesson.Topics(), s.set.Topic) + 1; next < len(lesson.Topics()) {
		actions[0].primary = !perfect
		actions = append(actions, action{key: "practice.nexttopic", primary: perfect, do: func() {
			s.back()
			s.replace(newSetScene(s.app, s.freshSet(lesson.Topics()[next])))
		}})
	}
	name := s.coach().Topic(s.set.Topic) + " · " + s.t("practice.set", "number", s.set.Number)
	return s.rain.over(s.page(s.title(), s.actionGrid(actions, 2, 2), ui.Note(name).Centered(), signs.Pad(0, 6), advice, s.scorePanel()))
}

// advice names a slip, or gives the topic's rule where the slip is not known.
func (s *setResultScene) advice(slip lesson.Slip) string {
	if slip == lesson.Wrong {
		return s.coach().Rule(s.set.Topic)
	}
	return s.coach().Slip(slip)
}
