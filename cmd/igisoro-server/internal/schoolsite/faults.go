package schoolsite

import (
	"errors"
	"math"
	"net/http"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/roster"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
	"github.com/igisoro/igisoro/game/wire"
)

// A fault is something that the teacher is told went wrong.
type fault struct {
	status int
	key    string // of its text, after "fault."
	args   []any
}

var (
	errForeign    = errors.New("the form came from another site or session")
	errBadForm    = errors.New("the form can't be read")
	errNoneTicked = errors.New("no name was ticked")
)

var faults = map[error]fault{
	errForeign:         {http.StatusForbidden, "foreign", nil},
	errBadForm:         {http.StatusBadRequest, "bad-form", nil},
	store.ErrNotFound:  {http.StatusNotFound, "not-found", nil},
	wire.SignedOut:     {http.StatusForbidden, "signed-out", nil},
	wire.WrongPassword: {http.StatusForbidden, "wrong-password", nil},
	roster.ErrTooLong:  {http.StatusRequestEntityTooLarge, "list-long", []any{"n", roster.MaxEntries}},
	roster.ErrEmpty:    refused("list-empty"),
	roster.ErrFormat:   refused("list-format"),
	errNoneTicked:      refused("none-ticked"),

	school.ErrNoName:        refused("no-name"),
	school.ErrClassExists:   refused("class-exists"),
	school.ErrClassFull:     refused("class-full", "n", school.MaxClass),
	school.ErrNobodyToPair:  refused("nobody-to-pair"),
	school.ErrShortPassword: refused("short-password", "n", school.MinPassword),
}

func refused(key string, args ...any) fault { return fault{http.StatusUnprocessableEntity, key, args} }

// faultOf returns what to tell the teacher, or nil if the server is to blame.
func faultOf(err error) *fault {
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok && refusal.Code == wire.TooManyTries {
		return &fault{http.StatusTooManyRequests, "too-many-tries", []any{"n", int(math.Ceil(refusal.Wait.Minutes()))}}
	}
	for cause, f := range faults {
		if errors.Is(err, cause) {
			return &f
		}
	}
	return nil
}

// finish ends a form. Success leads to the path next, so that reloading repeats
// nothing. A refusal shows the page again, if there is one, with the reason.
func (v *visit) finish(err error, next string, again page) error {
	if err == nil {
		http.Redirect(v.w, v.r, next, http.StatusSeeOther)
		return nil
	}
	if v.fault = faultOf(err); v.fault == nil || again == nil {
		return err
	}
	return again(v)
}
