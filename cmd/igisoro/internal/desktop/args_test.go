package desktop

import (
	"reflect"
	"strings"
	"testing"

	"github.com/igisoro/igisoro/scenes/host"
)

func TestArgumentsBecomeOptions(t *testing.T) {
	invite := map[string]string{"invite": "ABC234"}
	for args, want := range map[string]host.Options{
		"":                                       {},
		"--lang FR --scene learn --sound=off":    {Language: "fr", Scene: "learn", Sound: "off"},
		"--server school.test:8080/":             {Server: "http://school.test:8080", Page: "http://school.test:8080/"},
		"https://a.test/play/?invite=ABC234":     {Server: "https://a.test/play", Page: "https://a.test/play/", Link: invite},
		"a.test/#invite=ABC234 --server b.test":  {Server: "http://b.test", Page: "http://b.test/", Link: invite},
		"https://a.test/?set=relay-42&lang=rw":   {Language: "rw", Link: map[string]string{"set": "relay-42"}},
		"--lang en https://a.test/?lang=rw&x=%1": {Language: "en", Link: map[string]string{}},
	} {
		got, err := ParseArgs(strings.Fields(args))
		if err != nil || !reflect.DeepEqual(got.Options, want) {
			t.Errorf("%q gave %+v, %v", args, got.Options, err)
		}
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--lang sw":           "use one of en, rw, fr",
		"--server ftp://a":    "expected a web address",
		"--colour":            "colour",
		"play":                "not a link",
		"a.test/?a=1 b.test/": "expected one link",
	} {
		if _, err := ParseArgs(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", args, err, want)
		}
	}
}
