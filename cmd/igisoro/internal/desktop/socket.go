package desktop

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const (
	dialTimeout  = 15 * time.Second
	writeTimeout = 30 * time.Second
	closeTimeout = 2 * time.Second
	maxMessage   = 8 << 20
	maxUnsent    = 256
)

// socket is a WebSocket that the game's loop can use without ever waiting.
type socket struct {
	unsent chan []byte // nil in it asks to close
	stop   context.CancelCauseFunc

	mu       sync.Mutex
	received [][]byte
	err      error
}

func dial(address string) *socket {
	ctx, stop := context.WithCancelCause(context.Background())
	s := &socket{unsent: make(chan []byte, maxUnsent), stop: stop}
	go func() {
		stop(s.run(ctx, address))
		s.mu.Lock()
		defer s.mu.Unlock()
		s.err = context.Cause(ctx)
	}()
	return s
}

// run connects, then reads until the connection ends.
func (s *socket) run(ctx context.Context, address string) error {
	dialing, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, _, err := websocket.Dial(dialing, address, nil) //nolint:bodyclose // Dial closes the body
	if err != nil {
		return err
	}
	defer conn.CloseNow() //nolint:errcheck // it has already failed
	conn.SetReadLimit(maxMessage)
	go func() { s.stop(s.write(ctx, conn)) }()
	for {
		_, message, err := conn.Read(ctx)
		if err != nil {
			return err
		}
		s.mu.Lock()
		s.received = append(s.received, message)
		s.mu.Unlock()
	}
}

func (s *socket) write(ctx context.Context, conn *websocket.Conn) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case message := <-s.unsent:
			if message == nil {
				return errors.Join(net.ErrClosed, conn.Close(websocket.StatusNormalClosure, ""))
			}
			writing, cancel := context.WithTimeout(ctx, writeTimeout)
			err := conn.Write(writing, websocket.MessageBinary, message)
			cancel()
			if err != nil {
				return err
			}
		}
	}
}

func (s *socket) Send(message []byte) { s.queue(append([]byte{}, message...)) }

// Close lets what was sent before it go out first, as a browser does.
func (s *socket) Close() {
	s.queue(nil)
	time.AfterFunc(closeTimeout, func() { s.stop(net.ErrClosed) })
}

func (s *socket) queue(message []byte) {
	select {
	case s.unsent <- message:
	default:
		s.stop(errors.New("the server is not taking messages"))
	}
}

func (s *socket) Receive() ([][]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	received := s.received
	s.received = nil
	return received, s.err
}
