package scenes

import (
	"fmt"
	"testing"

	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
)

// A lesson words what it says when it says it, so each language needs its own run.
func inEachLanguage(t *testing.T, run func(t *testing.T, code string, speaking func(*device))) {
	for _, language := range lang.Languages() {
		t.Run(language.Code, func(t *testing.T) {
			run(t, language.Code, func(d *device) { d.options.Language = language.Code })
		})
	}
}

func TestTutorialFits(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, code string, speaking func(*device)) {
		d := newDevice(t, atStage(0), instant, speaking)
		s := d.app.top().(*tutorialScene)
		for _, stage := range lesson.Tutorial() {
			name := "tutorial-" + code + "-" + stage.Name
			d.press("pit-far-1")
			d.look(name + "-wrong")
			for len(s.byHand) > 1 {
				if d.press(s.board.ID(s.wanted()[0])); s.byHand[0].Kind != game.Drop || s.byHand[0].Seeds == 4 {
					d.look(fmt.Sprint(name, len(s.byHand)))
				}
			}
			for pit := game.Pit(1); pit.Valid() && !s.done; pit++ {
				if stage.Accepts(pit) {
					d.pits(int(pit))
				}
			}
			d.look(name + "-done")
			d.press("learn.next")
		}
		d.awaitTurn()
	})
}

func TestPracticeFits(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, code string, speaking func(*device)) {
		for _, topic := range lesson.Topics() {
			set := lesson.Set{Topic: topic, Number: lesson.MaxNumber}
			d, name := newDevice(t, linkedTo(set.String()), instant, speaking), "practice-"+code+"-"+string(topic)
			d.look(name)
			d.press("practice.start")
			for i, e := range set.Exercises() {
				wrong := e.Answer() - 1
				if e.Question == lesson.WhatNext {
					wrong = e.Answer()%3 + 1
				}
				if i >= 7 {
					d.look(fmt.Sprint(name, i))
				}
				if d.give(e, wrong); i >= 7 {
					d.look(fmt.Sprint(name, i, "-wrong"))
				}
				d.press("learn.next")
			}
			d.look(name + "-result")
		}
	})
}

func TestCallItFits(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, code string, speaking func(*device)) {
		d := newDevice(t, savedGame("common", eatExample, "Beginner"), callingIt, speaking)
		d.press("menu.continue")
		d.awaitTurn()
		for i, id := range []string{"pit-near-11", "pit-near-12", verdictID(2)} {
			d.press(id)
			d.look(fmt.Sprint("call-", code, i))
		}
	})
}
