// Package schoolsite serves the teachers' pages under /school/: plain forms, in each
// of the game's languages, that work without JavaScript.
package schoolsite

import (
	"crypto/subtle"
	"embed"
	"errors"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/auth"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

//go:embed pages static text
var files embed.FS

const (
	home          = "/school/"
	sessionCookie = "igisoro-teacher"

	// maxForm leaves room for the rest of a form around the largest list.
	maxForm = 2 * roster.MaxBytes

	policy = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// A page answers one request. What it returns is shown as a fault.
type page func(*visit) error

// pages are all for signed-in teachers.
var pages = map[string]page{
	"GET /school/{$}":       showHome,
	"POST /school/sign-out": signOut,
	"GET /school/reports":   showReports,
	"GET /school/settings":  showSettings,
	"POST /school/settings": setSwitches,
	"POST /school/password": changePassword,
	"POST /school/classes":  createClass,

	"GET /school/class/{class}":               showClass,
	"POST /school/class/{class}":              renameClass,
	"GET /school/class/{class}/remove":        confirm("class.remove", ""),
	"POST /school/class/{class}/remove":       removeClass,
	"GET /school/class/{class}/add":           showAdd,
	"POST /school/class/{class}/add":          previewList,
	"POST /school/class/{class}/pupils":       addPupils,
	"GET /school/class/{class}/cards":         showCards,
	"GET /school/class/{class}/reset":         confirm("class.reset", "/cards"),
	"POST /school/class/{class}/reset":        resetClass,
	"GET /school/class/{class}/rounds":        showRounds,
	"POST /school/class/{class}/rounds":       pairRound,
	"GET /school/class/{class}/end-round":     confirm("round.end", "/rounds"),
	"POST /school/class/{class}/end-round":    changeRounds(school.Class.EndRound),
	"GET /school/class/{class}/clear-rounds":  confirm("rounds.clear", "/rounds"),
	"POST /school/class/{class}/clear-rounds": changeRounds(school.Class.ClearRounds),
	"GET /school/class/{class}/progress.csv":  downloadProgress,
	"GET /school/class/{class}/games.csv":     downloadGames,
	"GET /school/class/{class}/standings.csv": downloadStandings,

	"GET /school/pupil/{pupil}":         showPupil,
	"POST /school/pupil/{pupil}":        placePupil,
	"GET /school/pupil/{pupil}/card":    showCards,
	"GET /school/pupil/{pupil}/reset":   confirm("pupil.reset", ""),
	"POST /school/pupil/{pupil}/reset":  resetPupil,
	"GET /school/pupil/{pupil}/remove":  confirm("pupil.remove", ""),
	"POST /school/pupil/{pupil}/remove": removePupil,
}

type site struct {
	db        *store.DB
	proxies   auth.Proxies
	origins   http.CrossOriginProtection
	languages map[string]*vocabulary
}

// New returns the handler for /school/ and everything under it.
func New(db *store.DB, proxies auth.Proxies) http.Handler {
	s := &site{db: db, proxies: proxies, languages: loadVocabularies()}
	routes := http.NewServeMux()
	for pattern, serve := range pages {
		routes.Handle(pattern, s.handler(forTeachers(serve)))
	}
	routes.Handle("POST /school/sign-in", s.handler(signIn))
	routes.Handle("GET /school/sign-in", http.RedirectHandler(home, http.StatusSeeOther))
	routes.Handle("GET /school/static/{file}", http.StripPrefix("/school", http.HandlerFunc(serveStatic)))
	routes.Handle(home, s.handler(forTeachers(func(*visit) error { return store.ErrNotFound })))
	return routes
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "max-age=3600")
	http.FileServerFS(files).ServeHTTP(w, r)
}

// A visit is one request and what is known about it.
type visit struct {
	*site
	*vocabulary
	w http.ResponseWriter
	r *http.Request
	q store.Querier

	teacher *school.Teacher
	school  school.School
	class   school.Class // the one in the path, or that of the pupil in it
	pupil   school.Pupil // the one in the path

	fault *fault // to show at the top of the page
}

func (s *site) handler(serve page) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store") // the computer may be shared
		v := &visit{site: s, w: w, r: r, q: s.db.Read(r.Context())}
		v.chooseLanguage()
		err := v.readForm()
		if err == nil {
			err = serve(v)
		}
		if err == nil {
			return
		}
		if v.fault = faultOf(err); v.fault == nil {
			slog.Error("a teacher's page failed", "page", r.Pattern, "error", err)
			v.fault = &fault{http.StatusServiceUnavailable, "unavailable", nil}
		}
		if err := v.render("fault", nil); err != nil {
			http.Error(w, v.T("fault.unavailable"), http.StatusInternalServerError)
		}
	})
}

// readForm reads what was posted, unless the browser says another site sent it.
func (v *visit) readForm() error {
	if v.origins.Check(v.r) != nil {
		return errForeign
	}
	if v.r.Method != http.MethodPost {
		return nil
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxForm)
	err := v.r.ParseForm()
	if err == nil {
		err = v.r.ParseMultipartForm(maxForm)
	}
	if _, tooBig := errors.AsType[*http.MaxBytesError](err); tooBig {
		return roster.ErrTooLong
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return errBadForm
	}
	return nil
}

// forTeachers is the one gate to a school's data. It serves a page only to a
// signed-in teacher, for a form of that session, and with the class or pupil in
// the path found within that teacher's school.
func forTeachers(serve page) page {
	return func(v *visit) (err error) {
		token := ""
		if cookie, err := v.r.Cookie(sessionCookie); err == nil {
			token = cookie.Value
		}
		if v.teacher, err = school.Resume(v.q, token, v.db.Now()); errors.Is(err, store.ErrNotFound) {
			if v.r.URL.Path != home {
				v.fault = faultOf(wire.SignedOut)
			}
			return showSignIn(v)
		} else if err != nil {
			return err
		}
		v.school = v.teacher.School
		if v.r.Method == http.MethodPost && subtle.ConstantTimeCompare([]byte(v.field("proof")), []byte(v.teacher.Proof())) != 1 {
			return errForeign
		}
		if id := v.r.PathValue("class"); id != "" {
			v.class, err = v.school.Class(v.q, number(id))
		} else if id := v.r.PathValue("pupil"); id != "" {
			if v.pupil, err = v.school.Pupil(v.q, number(id)); err == nil && v.pupil.ClassID != 0 {
				v.class, err = v.school.Class(v.q, v.pupil.ClassID)
			}
		}
		if err != nil {
			return err
		}
		return serve(v)
	}
}

func (v *visit) field(name string) string { return v.r.PostForm.Get(name) }

// number reads an id or a count. For anything else it returns -1, which is none.
func number(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return -1
	}
	return n
}

func (v *visit) write(change func(*store.Tx) error) error { return v.db.Write(v.r.Context(), change) }

// setCookie sets a cookie that scripts can't read and other sites can't post.
func (v *visit) setCookie(name, value string, seconds int) {
	http.SetCookie(v.w, &http.Cookie{
		Name: name, Value: value, Path: home, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.proxies.Secure(v.r),
	})
}
