package main

import (
	"strings"
	"testing"
)

func TestCheckChatAnswersEveryLine(t *testing.T) {
	const input, allow = "example.com\r\n\n078 000\n0041", "allow no contact details\n"
	for conversation, want := range map[bool]string{
		false: "block link\n" + allow + allow + allow,
		true:  "block link\n" + allow + allow + "block phone number\n",
	} {
		var out strings.Builder
		if err := judgeLines(strings.NewReader(input), &out, conversation); err != nil || out.String() != want {
			t.Errorf("conversation %t: got %q, %v; want %q", conversation, out.String(), err, want)
		}
	}
}
