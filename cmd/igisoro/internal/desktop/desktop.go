// Package desktop runs the game in a window on Linux, Windows or macOS.
package desktop

import (
	"errors"
	"fmt"
	"image"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jeandeaual/go-locale"
	"github.com/pkg/browser"

	"github.com/igisoro/igisoro/assets/icon"
	"github.com/igisoro/igisoro/scenes"
	"github.com/igisoro/igisoro/scenes/host"
)

const useTheBrowser = `Run "make serve" (or igisoro-server) and play in a browser instead`

// Run opens the window and plays until it is closed.
func Run(config Config) error {
	if usesX11 := runtime.GOOS != "windows" && runtime.GOOS != "darwin"; usesX11 && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on.\n" + useTheBrowser)
	}
	window := &window{options: config.Options, folder: openFolder(config.DataDir), input: newInput()}
	window.speaker.open()
	window.options.CanFullScreen = true
	window.options.Languages, _ = locale.GetLocales() // with none, the game speaks English

	ebiten.SetWindowTitle("Igisoro")
	ebiten.SetWindowIcon([]image.Image{icon.Draw(16), icon.Draw(32), icon.Draw(48), icon.Draw(128)})
	ebiten.SetWindowSize(1100, 660)
	ebiten.SetWindowSizeLimits(320, 480, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(config.FullScreen)
	if err := scenes.Run(window); err != nil {
		return fmt.Errorf("the window failed: %w\n%s", err, useTheBrowser)
	}
	return nil
}

// window is the desktop's [host.Host].
type window struct {
	host.Base
	options host.Options
	folder  folder
	input   *input
	speaker speaker
}

func (w *window) Options() host.Options { return w.options }

func (w *window) Viewport(measured host.Viewport) host.Viewport {
	if measured.Scale > 0 {
		w.input.scale = measured.Scale
	}
	return measured
}

func (w *window) Events() []host.Event { return w.input.poll() }

func (w *window) Load(key string) ([]byte, error) { return w.folder.load(key) }

func (w *window) Store(key string, data []byte) error { return w.folder.store(key, data) }

func (w *window) Play(sound *host.Sound) { w.speaker.play(sound) }

func (w *window) Dial(address string) host.Socket { return dial(address) }

func (w *window) ToggleFullScreen() { toggleFullScreen() }

func toggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (w *window) Copy(text string) error {
	if clipboard.Unsupported {
		return fmt.Errorf("%w: install xclip, xsel or wl-clipboard", host.ErrUnavailable)
	}
	return promptly(func() error { return clipboard.WriteAll(text) })
}

func (w *window) Open(address string) error {
	if parsed, err := url.Parse(address); err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return fmt.Errorf("%q is not a web address", address)
	}
	return promptly(func() error { return browser.OpenURL(address) })
}

// Print opens the document in the user's browser, which can print it.
func (w *window) Print(_, html string) error {
	const key = "print.html"
	if err := w.folder.store(key, []byte(html)); err != nil {
		return err
	}
	return promptly(func() error { return browser.OpenFile(w.folder.path(key)) })
}

// Save prefers the user's Downloads folder to the game's own.
func (w *window) Save(name string, data []byte) (string, error) {
	if home, err := os.UserHomeDir(); err == nil {
		downloads := filepath.Join(home, "Downloads")
		if _, err := os.Stat(downloads); err == nil {
			return openFolder(downloads).add(name, data)
		}
	}
	return w.folder.add(name, data)
}

// promptly runs a job that starts another program. It waits only long enough
// to hear of a failure to start, since a browser may not return until it quits.
func promptly(job func() error) error {
	done := make(chan error, 1)
	go func() { done <- job() }()
	select {
	case err := <-done:
		return err
	case <-time.After(50 * time.Millisecond):
		return nil
	}
}
