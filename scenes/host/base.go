package host

// Base is a [Host] that can do nothing. Hosts embed it and override what they can.
type Base struct{}

// Options returns a plain offline start.
func (Base) Options() Options { return Options{Offline: true} }

// Viewport accepts Ebitengine's measure.
func (Base) Viewport(measured Viewport) Viewport { return measured }

// Events returns nothing.
func (Base) Events() []Event { return nil }

// Mirror does nothing.
func (Base) Mirror(Tree) {}

// Announce does nothing.
func (Base) Announce(string) {}

// Load fails with [ErrUnavailable].
func (Base) Load(string) ([]byte, error) { return nil, ErrUnavailable }

// Store fails with [ErrUnavailable].
func (Base) Store(string, []byte) error { return ErrUnavailable }

// Play does nothing.
func (Base) Play(*Sound) {}

// Copy fails with [ErrUnavailable].
func (Base) Copy(string) error { return ErrUnavailable }

// Open fails with [ErrUnavailable].
func (Base) Open(string) error { return ErrUnavailable }

// Print fails with [ErrUnavailable].
func (Base) Print(string, string) error { return ErrUnavailable }

// Save fails with [ErrUnavailable].
func (Base) Save(string, []byte) (string, error) { return "", ErrUnavailable }

// ToggleFullScreen does nothing.
func (Base) ToggleFullScreen() {}

// Dial returns a socket that has failed with [ErrUnavailable].
func (Base) Dial(string) Socket { return deadSocket{} }

// Report does nothing.
func (Base) Report(Report) {}

func (Base) embedsBase() {}

type deadSocket struct{}

func (deadSocket) Send([]byte)                {}
func (deadSocket) Receive() ([][]byte, error) { return nil, ErrUnavailable }
func (deadSocket) Close()                     {}
