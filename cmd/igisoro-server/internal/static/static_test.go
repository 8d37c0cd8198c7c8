package static_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/static"
)

const program = "/game.0123456789.wasm"

func site(t *testing.T) http.Handler {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "web")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"index.html": `<html data-host="static">`, "igisoro.db": "accounts", "../outside.txt": "private",
		program: "plain", program + ".br": "brotli", program + ".gz": "gzipped",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return static.Handler(dir)
}

func get(handler http.Handler, path, header, value string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set(header, value)
	handler.ServeHTTP(response, request)
	return response
}

func TestSendsTheSmallestCopyThatTheBrowserReads(t *testing.T) {
	handler := site(t)
	for _, want := range []struct{ accepted, encoding, body string }{
		{"gzip, deflate, br, zstd", "br", "brotli"},
		{"gzip, deflate", "gzip", "gzipped"},
		{"br; q=0, GZIP;q=0.5", "gzip", "gzipped"},
		{"", "", "plain"},
	} {
		got := get(handler, program, "Accept-Encoding", want.accepted)
		header := got.Header()
		if got.Body.String() != want.body || header.Get("Content-Encoding") != want.encoding {
			t.Errorf("for %q got %q as %q", want.accepted, got.Body, header.Get("Content-Encoding"))
		}
		if header.Get("Content-Type") != "application/wasm" || header.Get("Vary") != "Accept-Encoding" ||
			!strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("for %q the headers are %v", want.accepted, header)
		}
	}
}

func TestThePageLearnsOfItsServerAndIsAlwaysRechecked(t *testing.T) {
	handler := site(t)
	first := get(handler, "/?invite=ABC234", "Accept-Encoding", "br")
	if first.Body.String() != `<html data-host="server">` || first.Header().Get("Cache-Control") != "no-cache" {
		t.Fatalf("got %q with %v", first.Body, first.Header())
	}
	if again := get(handler, "/index.html", "If-None-Match", first.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("an unchanged page got %d", again.Code)
	}
}

func TestServesNothingButTheGame(t *testing.T) {
	handler := site(t)
	for _, path := range []string{"/igisoro.db", "/../outside.txt", "/game.9999999999.wasm", "/folder/"} {
		if got := get(handler, path, "Accept", "*/*"); got.Code != http.StatusNotFound || got.Header().Get("Cache-Control") != "" {
			t.Errorf("%s got %d with %v", path, got.Code, got.Header())
		}
	}
}

func TestAMissingGameSaysHowToBuildIt(t *testing.T) {
	if got := get(static.Handler(t.TempDir()), "/", "Accept", "*/*"); !strings.Contains(got.Body.String(), "make web") {
		t.Errorf("got %q", got.Body)
	}
}
