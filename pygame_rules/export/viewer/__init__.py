"""The viewer inside an embed. Python draws and judges everything beforehand; the scripts know no rules."""
