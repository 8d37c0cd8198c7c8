// Package chat finds the contact details that children may not send one
// another: links, phone numbers, email addresses and usernames.
//
// It sees through the ordinary disguises in English, French, Kinyarwanda and
// Swahili, and lets the game's own numbers pass: sums, pit lists, board rows,
// scores, times and dates. It doesn't judge manners. docs/classes.md says what
// it misses.
package chat

import (
	"strings"
	"time"
)

// Kind is what a message was found to hold.
type Kind int

// The findings. Anything but Allowed must not be delivered.
const (
	Allowed Kind = iota
	Link
	Phone
	Email
	Username
)

func (k Kind) String() string {
	return [...]string{"no contact details", "link", "phone number", "email", "username"}[k]
}

// Check needs at most the sender's last Memory messages, none older than MemoryAge.
const (
	Memory    = 12
	MemoryAge = 10 * time.Minute
)

// addressMemory is how many earlier messages a split address may begin in.
const addressMemory = 4

// Check judges text, alone and as the end of something begun in recent: the
// same sender's earlier delivered messages, oldest first. What recent holds by
// itself never counts against text. Check is safe for concurrent use.
func Check(text string, recent []string) Kind {
	text = fold(text)
	if kind := findAddress(text); kind != Allowed {
		return kind
	}
	numbers := readNumbers(text)
	if numbers.holdPhone() {
		return Phone
	}

	var earlier []string
	for _, message := range last(recent, Memory) {
		earlier = append(earlier, fold(message))
	}
	if numbers.finishPhone(earlier) {
		return Phone
	}
	if start := strings.Join(last(earlier, addressMemory), " "); start != "" {
		if kind := findAddress(start + " " + text); kind != Allowed && findAddress(start) == Allowed {
			return kind
		}
	}
	return Allowed
}

// CheckName judges an account's name. It may be shaped like a username, being
// one, but not say on which app to find it.
func CheckName(name string) Kind {
	if kind := Check(name, nil); kind != Username || namedApp.MatchString(fold(name)) {
		return kind
	}
	return Allowed
}

func last(messages []string, n int) []string { return messages[max(0, len(messages)-n):] }
