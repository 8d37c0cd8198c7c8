package roster

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const class = "Uwase Keza|Mugisha René|Ishimwe Marie-Noëlle|Niyonzima Jean d'Amour|Uwase Keza"

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// pupils returns the names read from data, joined by bars.
func pupils(t *testing.T, data []byte) string {
	t.Helper()
	entries, err := Read(data)
	if err != nil {
		t.Errorf("%q: %v", data, err)
	}
	var names []string
	for _, entry := range entries {
		if entry.Pupil {
			names = append(names, entry.Name)
		}
	}
	return strings.Join(names, "|")
}

func TestEncodings(t *testing.T) {
	for _, file := range []string{"class.csv", "class.txt"} {
		for _, saved := range []encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, charmap.Macintosh, charmap.CodePage850,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
			unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
			utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		} {
			data, _ := saved.NewEncoder().Bytes(sample(t, file))
			if got := pupils(t, data); got != class {
				t.Errorf("%s in %v: got %s", file, saved, got)
			}
		}
	}
}

func TestWorkbook(t *testing.T) {
	if got := pupils(t, sample(t, "class.xlsx")); got != class {
		t.Errorf("got %s", got)
	}
}

func TestLayouts(t *testing.T) {
	const want = "Uwase Keza|Mugisha René|Ishimwe Aline"
	for _, list := range []string{
		"\n  Uwase   Keza \r\n\r\nMugisha\u00a0Rene\u0301\rIshimwe Aline\u200b",
		"Uwase Keza\nMugisha RenÃ©\nIshimwe Aline",
		"Liste des élèves\n\nUwase Keza\nMugisha René\nIshimwe Aline\nTotal : 3",
		"P5 B 2026\nUwase Keza\nMugisha René\nIshimwe Aline",
		"Green Hills\n1. Uwase Keza\n2) Mugisha René\n3 Ishimwe Aline",
		"Girls\n• Uwase Keza\nBoys\n- Mugisha René\n* Ishimwe Aline",
		"Green Hills\nAmazina y'umunyeshuri\nUwase Keza\nMugisha René\nIshimwe Aline",
		"Uwase Keza, Mugisha René, Ishimwe Aline",
		"Uwase Keza,\nMugisha René,\nIshimwe Aline",
		"Uwase Keza;\nMugisha René;\nIshimwe Aline;",
		"Uwase, Keza\nMugisha, René\nIshimwe, Aline",
		"Uwase Keza\nMugisha, René\nIshimwe Aline",
		"sep=;\nP5;;\n;;\nN°;Nom;Prénom(s)\n1;Uwase;Keza\n2;Mugisha;René\nN°;Nom;Prénom(s)\n3;Ishimwe;Aline\n;;",
		"1\tUwase Keza\tF\tMukamana Alice\n2\tMugisha René\tM\tHabimana Paul\n3\tIshimwe Aline\tF\tUwera Grace",
		"Uwase Keza,Mukamana Alice\nMugisha René,Habimana Paul\nIshimwe Aline,Uwera Grace",
		"Kigali,Uwase,Keza,Female\nKigali,Mugisha,René,Male\nKigali,Ishimwe,Aline,Female",
		"Parent's name,Student ID,Student name\nMukamana Alice,S01,Uwase Keza\nHabimana Paul,S02,\"Mugisha\nRené\"\n,S03,Ishimwe Aline",
		"First,Last,Full name\nKeza,Uwase,Uwase Keza\nRené,Mugisha,Mugisha René\nAline,Ishimwe,Ishimwe Aline",
		"No,Who,Sex\n1,Uwase Keza,F\n2,Mugisha René,M\nIshimwe Aline",
		"| Name | Age |\n|---|---|\n| Uwase Keza | 9 |\n| Mugisha René | 10 |\n| Ishimwe Aline | 9 |",
		"No   Name            Age\n1    Uwase Keza      9\n2    Mugisha René    10\n3    Ishimwe Aline   9",
		"\"Uwase Keza\n\"Mugisha René\"\n'Ishimwe Aline",
	} {
		if got := pupils(t, []byte(list)); got != want {
			t.Errorf("%q: got %s", list, got)
		}
	}
}

func TestShortAndOddLists(t *testing.T) {
	for list, want := range map[string]string{
		"Keza":                           "Keza",
		"Uwase, Keza":                    "Uwase Keza",
		"1,Uwase,Keza,F":                 "Uwase Keza",
		"Keza 1\nKeza 2\nKeza 3":         "Keza 1|Keza 2|Keza 3",
		"Keza\nKeza\nKeza":               "Keza|Keza|Keza",
		"Name\n\"Uwase, Keza\"":          "Uwase, Keza",
		"=SUM(A)\n<b>Keza</b>\n李明\nمريم": "=SUM(A)|<b>Keza</b>|李明|مريم",
	} {
		if got := pupils(t, []byte(list)); got != want {
			t.Errorf("%q: got %s, want %s", list, got, want)
		}
	}
}

func TestLinesLeftOutAreStillReturned(t *testing.T) {
	got, _ := Read([]byte("Class P5\nName,Age\nKeza,9\n,10"))
	if want := []Entry{{"Class P5", false}, {"Name Age", false}, {"Keza", true}, {"10", false}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRefusals(t *testing.T) {
	for list, want := range map[string]error{
		"":                                     ErrEmpty,
		" ;;\n1\n2":                            ErrEmpty,
		"%PDF-1.7 Keza":                        ErrFormat,
		"\xd0\xcf\x11\xe0\xa1\xb1\x00\x00Keza": ErrFormat,
		"PK\x03\x04 Keza":                      ErrFormat,
		strings.Repeat("Keza\n", MaxEntries+1): ErrTooLong,
		strings.Repeat("a", MaxBytes+1):        ErrTooLong,
	} {
		if _, err := Read([]byte(list)); !errors.Is(err, want) {
			t.Errorf("%.30q: got %v, want %v", list, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"class.csv", "class.txt", "class.xlsx"} {
		f.Add(sample(f, name))
	}
	f.Add([]byte("\xff\xfe1\x00.\x00\"\x00K\x00;\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, err := Read(data)
		if (err == nil) == (len(entries) == 0) || len(entries) > MaxEntries {
			t.Fatalf("%d entries and the error %v", len(entries), err)
		}
		for _, e := range entries {
			if e.Name == "" || e.Name != Clean(e.Name) || !utf8.ValidString(e.Name) || utf8.RuneCountInString(e.Name) > MaxName {
				t.Errorf("the name %q is not clean", e.Name)
			}
		}
	})
}
