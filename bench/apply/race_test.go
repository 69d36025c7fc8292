package main

import (
	"slices"
	"testing"
)

func TestEachRoundBeginsWithAnotherContender(t *testing.T) {
	r := race{contenders: []contender{tend, kubectl, floor}, rounds: 2}
	want := []turn{{tend, 0}, {kubectl, 0}, {floor, 0}, {kubectl, 1}, {floor, 1}, {tend, 1}}
	if got := r.turns(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
