package wasm

import (
	"errors"
	"math"
	"syscall/js"

	"github.com/igisoro/igisoro/scenes/host"
)

// page is the browser's [host.Host]. page/bridge.js is its other half.
type page struct {
	host.Base
	bridge js.Value
	differ differ
	sounds map[*host.Sound]js.Value
}

func (p *page) Options() host.Options {
	given := p.bridge.Get("options")
	options := host.Options{
		Language:      given.Get("language").String(),
		Scene:         given.Get("scene").String(),
		Level:         given.Get("level").String(),
		Sound:         given.Get("sound").String(),
		Offline:       given.Get("offline").Bool(),
		Server:        given.Get("server").String(),
		Page:          given.Get("page").String(),
		CanFullScreen: given.Get("canFullScreen").Bool(),
		Languages:     each(given.Get("languages"), js.Value.String),
		Link:          map[string]string{},
		Mirrored:      true,
	}
	link := given.Get("link")
	for i := range link.Length() {
		options.Link[link.Index(i).Index(0).String()] = link.Index(i).Index(1).String()
	}
	return options
}

// Viewport ignores Ebitengine's measure, whose pixel ratio is read only once.
func (p *page) Viewport(host.Viewport) host.Viewport {
	view := p.bridge.Call("viewport")
	return host.Viewport{
		Width:         float32(view.Index(0).Float()),
		Height:        float32(view.Index(1).Float()),
		Scale:         float32(view.Index(2).Float()),
		ReducedMotion: view.Index(3).Bool(),
	}
}

func (p *page) Events() []host.Event {
	return each(p.bridge.Call("takeEvents"), func(given js.Value) host.Event {
		event := host.Event{
			Kind:     host.EventKind(given.Get("kind").Int()),
			ID:       given.Get("id").String(),
			Text:     given.Get("text").String(),
			Y:        float32(given.Get("y").Float()),
			Number:   given.Get("number").Int(),
			Shift:    given.Get("shift").Truthy(),
			Control:  given.Get("control").Truthy(),
			Keyboard: given.Get("keyboard").Truthy(),
		}
		p.differ.heard(event)
		return event
	})
}

func (p *page) Mirror(tree host.Tree) {
	if patch := p.differ.patch(tree); patch != "" {
		p.bridge.Call("patch", patch)
	}
}

func (p *page) Announce(text string) { p.bridge.Call("announce", text) }

func (p *page) Load(key string) ([]byte, error) {
	switch stored := p.bridge.Call("load", key); stored.Type() {
	case js.TypeNull:
		return nil, nil
	case js.TypeString:
		return nil, errors.New(stored.String())
	default:
		return goBytes(stored), nil
	}
}

func (p *page) Store(key string, data []byte) error {
	stored := js.Null()
	if data != nil {
		stored = jsBytes(data)
	}
	if failure := p.bridge.Call("store", key, stored).String(); failure != "" {
		return errors.New(failure)
	}
	return nil
}

func (p *page) Play(sound *host.Sound) {
	samples, known := p.sounds[sound]
	if !known {
		data := make([]byte, 0, 4*len(sound.Samples))
		for _, sample := range sound.Samples {
			bits := math.Float32bits(sample)
			data = append(data, byte(bits), byte(bits>>8), byte(bits>>16), byte(bits>>24))
		}
		samples = jsBytes(data)
		p.sounds[sound] = samples
	}
	p.bridge.Call("play", samples, host.SampleRate)
}

func (p *page) Copy(text string) error { return p.try("copy", text) }

func (p *page) Open(url string) error { return p.try("open", url) }

func (p *page) Print(title, html string) error { return p.try("print", title, html) }

func (p *page) Save(name string, data []byte) (string, error) {
	return name, p.try("save", name, jsBytes(data))
}

func (p *page) ToggleFullScreen() { p.bridge.Call("toggleFullScreen") }

func (p *page) Dial(url string) host.Socket { return socket{p.bridge.Call("dial", url)} }

func (p *page) Report(report host.Report) { p.bridge.Call("report", report.Kind, report.Detail) }

// try calls a method of the bridge that returns whether the browser allowed it.
func (p *page) try(method string, args ...any) error {
	if !p.bridge.Call(method, args...).Bool() {
		return host.ErrUnavailable
	}
	return nil
}

// socket wraps what page/socket.js makes.
type socket struct{ js js.Value }

func (s socket) Send(message []byte) { s.js.Call("send", jsBytes(message)) }

func (s socket) Close() { s.js.Call("close") }

func (s socket) Receive() ([][]byte, error) {
	messages := each(s.js.Call("take"), goBytes)
	if failure := s.js.Get("failure"); failure.Truthy() {
		return messages, errors.New(failure.String())
	}
	return messages, nil
}

// each converts the elements of a JavaScript array, or of null.
func each[T any](array js.Value, convert func(js.Value) T) []T {
	if array.IsNull() {
		return nil
	}
	elements := make([]T, array.Length())
	for i := range elements {
		elements[i] = convert(array.Index(i))
	}
	return elements
}

func goBytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func jsBytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
