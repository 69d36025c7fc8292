package accounts

import (
	"encoding/json"
	"net/http"
	"sync"
)

// NewServer returns a service that has its users in memory, and takes one token.
func NewServer(token string) http.Handler {
	var (
		mu    sync.Mutex
		users = map[string]User{}
		mux   = http.NewServeMux()
	)
	// handle serves a request for a user that has to exist, or has not to. act returns the status.
	handle := func(pattern string, mustExist bool, act func(name string, given User) int) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			var given User
			name, malformed := r.PathValue("name"), json.NewDecoder(r.Body).Decode(&given)
			mu.Lock()
			defer mu.Unlock()
			switch _, exists := users[name]; {
			case r.Header.Get("Authorization") != "Bearer "+token:
				w.WriteHeader(http.StatusUnauthorized)
			case malformed != nil:
				w.WriteHeader(http.StatusBadRequest)
			case mustExist && !exists:
				w.WriteHeader(http.StatusGone)
			case !mustExist && exists:
				w.WriteHeader(http.StatusConflict)
			default:
				w.WriteHeader(act(name, given))
				_ = json.NewEncoder(w).Encode(User{Role: users[name].Role}) // The client will tell.
			}
		})
	}
	set := func(name string, given User) int {
		users[name] = given
		return http.StatusOK
	}
	handle("POST /users/{name}", false, set)
	handle("PUT /users/{name}", true, set)
	handle("DELETE /users/{name}", true, func(name string, _ User) int {
		delete(users, name)
		return http.StatusOK
	})
	handle("POST /users/{name}/check", true, func(name string, given User) int {
		if given.Password != users[name].Password {
			return http.StatusUnprocessableEntity
		}
		return http.StatusOK
	})
	return mux
}
