//! The rules of Connect Four and Connect N.
