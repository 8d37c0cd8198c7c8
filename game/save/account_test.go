package save

import (
	"errors"
	"reflect"
	"testing"
)

var sampleAccounts = Accounts{ByServer: map[string]Account{
	"https://school.example": {
		Token: "sample", Name: "Keza", Alias: "Inuma 974", School: "Example School", RecoveryCode: "2DW9-VRK5-ZDCC-BSWW",
		Game: 12, Shared: true, Used: 1772442000,
		Work: map[string]Work{"puzzles": {Sent: Tally{Done: 9, Right: 8}, Unsent: Tally{Done: 2, Right: 1}, Total: 366}},
	},
	"http://localhost:8080": {Invite: "ABC234"},
}}

func TestReleasedAccountsOpen(t *testing.T) {
	if got, err := Decode[Accounts](readSample(t, "accounts-v1.bin")); err != nil || !reflect.DeepEqual(got, sampleAccounts) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestImpossibleWorkIsDamaged(t *testing.T) {
	data, err := Encode(&Accounts{ByServer: map[string]Account{"": {Work: map[string]Work{"calls": {Unsent: Tally{Right: 1}}}}}})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Decode[Accounts](data); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want ErrDamaged", err)
	}
}
