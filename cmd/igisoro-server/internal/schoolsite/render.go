package schoolsite

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/igisoro/igisoro/assets/lang"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
	"github.com/igisoro/igisoro/game/wire"
)

const (
	languageCookie = "igisoro-language"
	languageTime   = 365 * 24 * 60 * 60 // seconds
)

// A vocabulary is the text and the templates of one language.
type vocabulary struct {
	*lang.Catalog
	game      *lang.Catalog // for whatever pupils see too, so that the words agree
	templates map[string]*template.Template
}

// loadVocabularies panics if the built-in files are wrong. A test reads them all.
func loadVocabularies() map[string]*vocabulary {
	all := map[string]*vocabulary{}
	for _, language := range lang.Languages() {
		w := &vocabulary{
			Catalog:   must(lang.Load(must(fs.Sub(files, "text")), language.Code)),
			game:      lang.Game(language.Code),
			templates: map[string]*template.Template{},
		}
		layout := must(template.New("layout.html").Funcs(template.FuncMap{
			"t": w.T, "game": w.game.T, "activity": w.activity, "ending": w.ending,
			"day": day, "when": when, "languages": lang.Languages, "classPath": classPath, "pupilPath": pupilPath,
		}).ParseFS(files, "pages/layout.html"))
		for _, file := range must(fs.Glob(files, "pages/*.html")) {
			w.templates[strings.TrimSuffix(path.Base(file), ".html")] = must(must(layout.Clone()).ParseFS(files, file))
		}
		all[language.Code] = w
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// activityKeys has the game's text for each activity but the practice topics.
var activityKeys = map[string]string{"tutorial": "tutorial.title", "puzzles": "puzzles", "calls": "learn.callit"}

// activity names what a pupil's game reported progress in. One that this
// version doesn't know keeps the name that it came with.
func (w *vocabulary) activity(name string) string {
	key := activityKeys[name]
	if topic, ok := strings.CutPrefix(name, "practice."); ok {
		key = "topic." + topic
	}
	if w.game.Has(key) {
		return w.game.T(key)
	}
	return name
}

// ending says how a game ended, unless it was played out.
func (w *vocabulary) ending(e wire.Ending) string {
	if e == wire.ByRules {
		return ""
	}
	return w.T("ending." + string(e))
}

func day(m school.Moment) string { return m.Time().Format(time.DateOnly) }

func when(m school.Moment) string { return m.Time().Format("2006-01-02 15:04 MST") }

func classPath(c school.Class) string {
	if c.ID == 0 {
		return home
	}
	return fmt.Sprint("/school/class/", c.ID)
}

func pupilPath(id int64) string { return fmt.Sprint("/school/pupil/", id) }

// chooseLanguage takes the one just picked, or picked before, or the browser's.
func (v *visit) chooseLanguage() {
	tags := strings.Split(v.r.Header.Get("Accept-Language"), ",")
	if picked := v.r.URL.Query().Get("lang"); picked != "" {
		tags = []string{picked}
		v.setCookie(languageCookie, lang.Match(picked), languageTime)
	} else if cookie, err := v.r.Cookie(languageCookie); err == nil {
		tags = []string{cookie.Value}
	}
	v.vocabulary = v.languages[lang.Match(tags...)]
}

// data is what a template gets beyond the frame that all pages share.
type data map[string]any

// render sends a page, with the visit's fault and its status if there is one.
func (v *visit) render(name string, content data) error {
	frame := struct {
		Language, Here, Notice, Fault string
		Teacher                       *school.Teacher
		Class                         school.Class
		Data                          data
	}{Language: v.Code(), Here: v.r.URL.Path, Teacher: v.teacher, Class: v.class, Data: content}
	if v.r.Method == http.MethodPost {
		frame.Here = classPath(v.class)
	}
	if key := "done." + v.r.URL.Query().Get("done"); v.Has(key) {
		frame.Notice = v.T(key)
	}
	status := http.StatusOK
	if v.fault != nil {
		status, frame.Fault = v.fault.status, v.T("fault."+v.fault.key, v.fault.args...)
	}
	var html bytes.Buffer
	if err := v.templates[name].Execute(&html, frame); err != nil {
		return err
	}
	v.send(status, "text/html; charset=utf-8", html.Bytes())
	return nil
}

// send writes the answer. If the browser has gone, there is nobody to tell.
func (v *visit) send(status int, contentType string, body []byte) {
	v.w.Header().Set("Content-Type", contentType)
	v.w.WriteHeader(status)
	_, _ = v.w.Write(body)
}

// confirm returns a page that asks before the form at its own path is posted.
// Cancelling leads back to the pupil, or to that page of the class.
func confirm(key, back string) page {
	return func(v *visit) error {
		if v.pupil.ID != 0 {
			return v.render("confirm", data{"Key": key, "Name": v.pupil.Name, "Back": pupilPath(v.pupil.ID)})
		}
		return v.render("confirm", data{"Key": key, "Name": v.class.Name, "Back": classPath(v.class) + back})
	}
}
