package scenes

import (
	"slices"
	"strings"

	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/scenes/internal/sound"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// settingsScene lets the player change their preferences, each saved at once.
type settingsScene struct{ *app }

func (a *app) openSettings() { a.push(settingsScene{a}) }

func (s settingsScene) title() string { return s.t("settings") }

func (s settingsScene) view() *ui.Node {
	var names, codes []string
	for _, language := range lang.Languages() {
		names, codes = append(names, language.Name), append(codes, language.Code)
	}
	speeds := s.texts("speed.", "slow", "normal", "fast", "instant")
	return s.page(s.title(), nil,
		ui.Segments("language", s.t("settings.language"), names, slices.Index(codes, s.words.Code()), func(i int) { s.setLanguage(codes[i]) }),
		ui.Segments("speed", s.t("settings.speed"), speeds, int(s.settings.Speed-save.Slow), func(i int) {
			s.settings.Speed = save.Slow + save.Speed(i)
			s.saveSettings()
		}),
		s.toggle("settings.sound", !s.muted(), func(on bool) {
			s.settings.Mute, s.options.Sound = !on, ""
			s.saveSettings()
			s.sound(sound.Good)
		}),
		s.toggle("settings.numbers", !s.settings.HideNumbers, func(on bool) {
			s.settings.HideNumbers = !on
			s.saveSettings()
		}),
		s.setting("settings.confirm", &s.settings.Confirm),
		s.setting("settings.preview", &s.settings.Preview),
		s.setting("danger", &s.settings.Danger),
		s.setting("learn.callit", &s.settings.CallIt),
		s.serverEntry(),
	)
}

// setting returns a switch for one field of the settings.
func (a *app) setting(key string, field *bool) *ui.Node {
	return a.toggle(key, *field, func(on bool) {
		*field = on
		a.saveSettings()
	})
}

func (a *app) saveSettings() { a.store(settingsKey, &a.settings) }

// setLanguage takes the player's choice, which outranks the host's.
func (a *app) setLanguage(code string) {
	a.settings.Language, a.options.Language = code, ""
	a.saveSettings()
	a.applyLanguage()
}

func (a *app) applyLanguage() {
	a.words = lang.Game(lang.Match(append([]string{a.options.Language, a.settings.Language}, a.options.Languages...)...))
}

func (a *app) muted() bool {
	if a.options.Sound != "" {
		return strings.EqualFold(a.options.Sound, "off")
	}
	return a.settings.Mute
}

// pace returns the real seconds that a second of sowing at normal speed takes.
// For someone who asks for less motion, normal speed shows a move at once.
func (a *app) pace() float32 {
	if a.viewport.ReducedMotion && a.settings.Speed == save.Normal {
		return 0
	}
	return [...]float32{1.8, 1, 0.45, 0}[a.settings.Speed-save.Slow]
}
