package main

import (
	"bufio"
	"io"
	"slices"
	"strings"
)

// input is the commands still to be handled, each split into words.
type input struct {
	arriving <-chan []string // closed at the end of input, and nil once that is seen
	waiting  [][]string      // arrived during a search
	err      error           // why reading ended early; valid once arriving is closed
}

// readInput reads commands from r until it ends or done is closed.
func readInput(r io.Reader, done <-chan struct{}) *input {
	arriving := make(chan []string, 64)
	in := &input{arriving: arriving}
	go func() {
		defer close(arriving)
		lines := bufio.NewReader(r)
		for {
			line, err := lines.ReadString('\n')
			if words := split(line); len(words) > 0 {
				select {
				case arriving <- words:
				case <-done:
					return
				}
			}
			if err != nil {
				if err != io.EOF {
					in.err = err
				}
				return
			}
		}
	}()
	return in
}

// split returns a line's words in lower case, without any byte-order mark.
func split(line string) []string {
	return strings.Fields(strings.ToLower(strings.TrimPrefix(line, "\ufeff")))
}

// next waits for the next command, and returns nil at the end of input.
func (in *input) next() []string {
	if len(in.waiting) > 0 {
		words := in.waiting[0]
		in.waiting = in.waiting[1:]
		return words
	}
	if in.arriving == nil {
		return nil
	}
	return <-in.arriving
}

// hold keeps for later what was received from in.arriving.
func (in *input) hold(words []string) {
	if words == nil {
		in.arriving = nil
		return
	}
	in.waiting = append(in.waiting, words)
}

// poll holds the commands that have arrived, without waiting for more.
func (in *input) poll() {
	for range len(in.arriving) + 1 {
		select {
		case words := <-in.arriving:
			in.hold(words)
		default:
			return
		}
	}
}

// find returns the place of a waiting command that concerns the search under
// way, or -1. What follows another go concerns that one, unless this search
// would never end by itself.
func (in *input) find(name string, endless bool) int {
	for i, words := range in.waiting {
		if words[0] == name {
			return i
		}
		if words[0] == "go" && !endless {
			break
		}
	}
	return -1
}

// take is [input.find], removing the command and reporting if there was one.
func (in *input) take(name string, endless bool) bool {
	i := in.find(name, endless)
	if i >= 0 {
		in.waiting = slices.Delete(in.waiting, i, i+1)
	}
	return i >= 0
}
