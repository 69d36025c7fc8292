package stable

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"

	"golang.org/x/crypto/bcrypt"

	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
)

const (
	// maxRange bounds until and untilStep, whose lists are made at once.
	maxRange = 1 << 22
	// maxDraws bounds the tries for another result, as a function may have only one.
	maxDraws = 20
)

// Funcs returns what takes the place of each function of Helm whose result varies.
func (p *Pass) Funcs() template.FuncMap {
	funcs := template.FuncMap{
		"uuidv4":  func() (string, error) { return p.text(random, nil, "uuidv4") },
		"shuffle": func(text string) (string, error) { return p.text(random, nil, "shuffle", text) },
		"randInt": func(low, high int) (int, error) {
			result, err := p.text(number, nil, "randInt", low, high)
			n, _ := strconv.Atoi(result)
			return n, err
		},
		"genPrivateKey": func(kind string) (string, error) {
			return p.text(privateKey, func(key string) bool { return strings.Contains(key, "PRIVATE KEY") }, "genPrivateKey", kind)
		},
		"bcrypt": p.bcrypt,
		// The hash is the result, as some charts cut the user off.
		"htpasswd": func(user, password string) (string, error) {
			if strings.Contains(user, ":") {
				return "invalid username: " + user, nil
			}
			hash, err := p.bcrypt(password)
			return user + ":" + hash, err
		},
		"encryptAES": func(password, text string) (string, error) {
			return p.text(salted, func(encrypted string) bool {
				plain, err := p.invoke("decryptAES", password, encrypted)
				return err == nil && plain.String() == text
			}, "encryptAES", password, text)
		},
		// Go gives the entries of a map in a new order each time.
		"keys": func(dicts ...map[string]any) (keys []string) {
			keys = []string{}
			for _, dict := range dicts {
				keys = append(keys, slices.Sorted(maps.Keys(dict))...)
			}
			return keys
		},
		"values": func(dict map[string]any) []any {
			values := []any{}
			for _, key := range slices.Sorted(maps.Keys(dict)) {
				values = append(values, dict[key])
			}
			return values
		},
		// Nearly every long loop calls one of these, which is the only chance to end it.
		"until": func(count int) ([]int, error) { return p.sequence(count, "until", count) },
		"untilStep": func(start, stop, step int) ([]int, error) {
			return p.sequence((stop-start)/cmp.Or(step, 1), "untilStep", start, stop, step)
		},
	}
	for _, name := range []string{"randAlphaNum", "randAlpha", "randAscii", "randNumeric", "randBytes"} {
		funcs[name] = func(count int) (string, error) { return p.text(random, nil, name, count) }
	}
	maps.Copy(funcs, p.certificateFuncs())
	maps.Copy(funcs, p.timeFuncs())
	return funcs
}

func (p *Pass) bcrypt(password string) (string, error) {
	fits := func(hash string) bool { return bcrypt.CompareHashAndPassword([]byte(hash), []byte(password)) == nil }
	return p.text(salted, fits, "bcrypt", password)
}

// timeFuncs stop the clock, and take UTC for the machine's time zone.
func (p *Pass) timeFuncs() template.FuncMap {
	now := p.frozen
	if p.mode == StandInAll {
		now = now.AddDate(1, 1, 1).Add(time.Hour + time.Minute + time.Second)
	}
	timeOf := func(date any) time.Time {
		switch v := reflect.Indirect(reflect.ValueOf(date)); {
		case v.CanInt():
			return time.Unix(v.Int(), 0).UTC()
		case v.IsValid() && v.Type() == reflect.TypeFor[time.Time]():
			t, _ := reflect.TypeAssert[time.Time](v)
			return t.UTC()
		}
		return now
	}
	inZone := func(layout string, date any, zone string) (string, error) {
		if zone == "Local" {
			zone = "UTC"
		}
		text, err := p.invoke("dateInZone", layout, timeOf(date), zone)
		return fmt.Sprint(text), err
	}
	return template.FuncMap{
		"dateInZone":     inZone,
		"date_in_zone":   inZone,
		"htmlDateInZone": func(date any, zone string) (string, error) { return inZone(time.DateOnly, date, zone) },
		"durationRound": func(duration any) (string, error) {
			if date, ok := duration.(time.Time); ok {
				duration = int64(now.Sub(date))
			}
			text, err := p.invoke("durationRound", cmp.Or[any](duration, ""))
			return fmt.Sprint(text), err
		},
		"now":        func() time.Time { return now },
		"ago":        func(date any) string { return now.Sub(timeOf(date)).Round(time.Second).String() },
		"date":       func(layout string, date any) string { return timeOf(date).Format(layout) },
		"htmlDate":   func(date any) string { return timeOf(date).Format(time.DateOnly) },
		"mustToDate": time.Parse,
		"toDate": func(layout, text string) time.Time {
			date, _ := time.Parse(layout, text)
			return date
		},
	}
}

func (p *Pass) sequence(length int, function string, args ...any) ([]int, error) {
	if err := p.stopped(); err != nil {
		return nil, err
	} else if length > maxRange || length < -maxRange {
		return nil, fmt.Errorf("a range may have %d numbers", maxRange)
	}
	result, err := p.invoke(function, args...)
	if err != nil {
		return nil, err
	}
	numbers, _ := reflect.TypeAssert[[]int](result)
	return numbers, nil
}

// text returns the result of a function that gives a string or a number. fits is as in a [call].
func (p *Pass) text(k kind, fits func(string) bool, function string, args ...any) (string, error) {
	c := p.begin(k, function, args...)
	result, known := p.results[c.id]
	switch {
	case p.mode != Real && !known: // its arguments are stand-ins
		return sensitive.StandIn(digest(c.id)), nil
	case p.mode != Real:
		return sensitive.StandIn(result.Value), nil
	case !known:
		// A short one may come out as it was, which would hide what depends on it.
		for range maxDraws {
			value, err := p.invoke(function, args...)
			if err != nil {
				return "", err
			}
			if result = (release.Generated{Value: fmt.Sprint(value)}); !strings.EqualFold(result.Value, p.discarded[c.id]) {
				break
			}
		}
		p.results[c.id], p.states[c.id] = result, drawn
	}
	c.text, c.fits = result.Value, fits
	return c.text, nil
}

// invoke calls a function of sprig. Those for certificates take and return a type that it does not export.
func (p *Pass) invoke(name string, args ...any) (_ reflect.Value, err error) {
	defer func() {
		if recover() != nil {
			err = fmt.Errorf("%s cannot take these arguments", name)
		}
	}()
	function, in := reflect.ValueOf(p.sprig[name]), make([]reflect.Value, len(args))
	for i, arg := range args {
		in[i] = reflect.ValueOf(arg).Convert(function.Type().In(i))
	}
	out := function.Call(in)
	if len(out) > 1 {
		err, _ = reflect.TypeAssert[error](out[1])
	}
	return out[0], err
}
