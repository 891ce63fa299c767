format: 1
description: Deep blue and yellow dashes
credit: Vincent van Gogh, The Starry Night (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, The Starry Night (1889)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: fe73793734e61952
    ks: -10
    style-size: 512
    values: |
      LcvCP+odqD4pzk0/oHhLP+676z69kyk/qJ5GP2r4tL60AKs+3GqgP744BkDgQ4A/w8kBP7g38r2g
      gXQ+wKT2vcMefD9isKs/VN15P0rG1T/sXFo/EGwgPnhhCL6LnbU/wBLmP9A2gj/wIM0+D1x3P4bB
      nj7uIO0+pk2dP884SD+nSkI/yZxAP+z5Sj8OBhs/gMBLPWj/CT/YrJo926ZtP/6ncT87VRM/QGX4
      vZwE8j4Ejbc/boLQPhLufD8O2jU/Wu/HPm8ABj88vyk/HM0NP/Zxhz+199M/LKqGP0xfbj+ujpY/
      N7r4Pvbs6z6FWlw/uP4UP62/RT8HiB0/wEoPP/38eT9nN1s/WjZFP0vt2j8AfO+6x+Z8P5VpOz+w
      Wlg/htJWPzRrhj6QzrI+EA05P85fAD+tV5k/YFQXP/o6ZT/Qtpc/KAJaP1XTLD8gWRw+vs0QQI6E
      gD8+xtw+fPwXP/IdkT6WdcM/0B4WQKKZMD+C668+dRtfP4wM6T7YBu2+jGE/Pqzjcz+85Mg+pN0u
      P2Fusj/WQAk/OtS5P7hn7D4SCzk/D1yLP+5N/T7SuI4+nD0QPsg6wz749wc/5FVdPyPeUj9Ge/8+
      eG5bP6bclT8Enl8+oN3EPR3aGj8PdS0/UHeNP11laj+ycs8+mMV+vniwLj+EI98+rwPDP1YhOD+F
      t3Y/TnioP1pOjD8UrQ8/oLz1PgK+4T4AvLm7pPQFQIAsSD7pvUk/hqkrP135Kz/oSCw/Ik0UP6rM
      lD5FjXQ/fhIkPxAVFD5c77c/LM1cvo7Tkz4ie7o+k69oP1BrhD/+thY/7MqhP5rgnD4zTro/BiT5
      PqSQkD9gzyk9tLFCP+7+XT/Sbik/nrMav1o/NT/PhGI/6fMEP+ZouT7ED28/mh2bP2Dc0z92cuI/
      PP2HP4+WOj8kdHM/ABLgPUUfIz9iZ84/vN6sP2P3iz8Q3zW+O2wcP0LbGT+FCAlAfICVP9ufdT9A
      X60+4OAqPks1Uj+AEFU/Tiv/P+50AD+T5Aw/SeU5P4gsUD9UqEc/F68XP6EHUz8ptDM/5S8jP06J
      Sj9OJAE/SZeBP9e/Cj/s1Uc/v5tpP2IPrD+JR6M/uxBVPySSRD9Il3k/yeBRPxGTgz8f4mg/AjJX
      P85QJT/8sYk/sk9NP0LmFT+LUFo/Ns5MPzyaeT9NR2c/YDklP9AyPD/y0Us/KolmP/xfPD/suPg+
      FphEPwGgPD8STTA/uGs9P/LaTD+CbfU+qxlOP5h7Hz/sGVA/SFZmPzFMPT+NXGI/aChRP2Q5aj9L
      jlQ/Em2LPkAuQz+e9sM+/gBnP5doWj9Jz2U/20pAP/6lhT8Z9gs/mtxHP5TeHz/IoUY/Dw53P+7N
      6j6DkDM/O185P6bpdj+VxjY/U3ZWP5PxUj9IiUo/XCTOPhmnRj80vrM/EDO4PqSTVT9JtkM/P8Oh
      P8KVRT+9WkQ/hUNWP9s7Qj/p9IM/cnZFP9piSD+UKCo/NlcrP6LHTD/ikDU/1gIqP6uPWD9krUI/
      +tInP7nIZz/8Z3E/WxZNPxxeUD+qw0Y/omowP3sOOT/OUDk/df9UPwSuUz+dfS0/ymo8Py0lWz/h
      L0k/xoNHP9pBNz+ZQiw/qT+CP0cyEj+k/kk/yzaAP571KD/AI/4+GqV8P1fjcj9wyoI/cnUgP0SL
      Jj+ps00/iHRDP6+jNj+ggDw/HrJfP4wUUz9AIjQ/DEJoP/sVaT+gBDI/0DAzPxJXKj/v83c/W8x3
      P7fzOj/sVSs/CllhP0aWbT9s8js/2Cs0PyIlQz8KXXQ/22J9P1uKgz+uxl4/A/ZBPxBLPz8qHW4/
      +b9+P/sAcD/7Mmk/bvkXP/b7bD9/p4I/qJ9SP2LIWT80Plw/8lZxP/qOhj8fWTw/WsxyP1TeWz/t
      anE/YOt5PwkRaD/sL3c/XQuHP2sehz9Od2w/i11mP3z2Yz+640E/ZAVkP60fYT8rlnM/ThhoPwnL
      ZT/zDJY/xzJjP+Ohlz9XM2E/JYxBP7KwWT8y6nw/AjQ6P80VOz9t/ow/MNplP26lVj8SW0c/LziO
      P1jvZT+v8mY/B/aTPxUxij8U6zI/LKCbP0SHXz+v9F4/iSpkP+VpkD+QMIg/yD9wP2SPZj/E20s/
      O9krPxwrhj89w3I/aEY/PxuiQT/pG0Q/HTqFP8eRST/fqHE/IeN0PyC/fz/0A24/22p6P+h1VT/6
      5II/yHc6P2OJVj9lT3Y/EiyEP9CmUz/UUT0/+nZlP/+YbT9SynI/MEiKP94Kcz/kuU8/datKP5O6
      WD/niWU/KoBdP05Ohj8ptIs/ZIB1PyeQXz9E0II/qpZeP8+7cT8meEk/GLdnP2iChj/riEU/AxV1
      P+vqgD8UEIE/bERwP9YpYD+gEj4/MmNNP7yxgD8pD2Q/MNh6P4OpFj8Pp28/BBthPy75Tz83KoA/
      f89mP5gaLD/84J8/YDZpPxhtXj+a2X0/EednP2h7ij/y+FQ/8sRgPz+VTT/0Q4k/HUN4P82GbD+z
      U3E/9lpIP6cZVT/pDFg/dAZPP/LuZz+uTo8/NA6NP+Qpkj9nmmE/k6R4P5xJPz+cjEo/6oNTP853
      gD/yymY/wjeKP6jfTT/Wv18/um1eP0pghj83zVw/dx99P9peTT8bVWw/h2FvPwZTST9H5F4/RMBd
      PzxwQz9D42Q/fvKEP2FgRD9zGIE/Cp5dP5T0PD9O3mQ/nAuCPwMLcj9LxHo/xFt3P4JbVz/ScTE/
      L9OHP5UgXT9hH1Y/oMCBP05KTz9iEIo/3tNlP1CzWj94AHI/ua6oP3UCcj8GFoc/tad3P3WgVD9B
      YVY/VK5CP+qtlD/6PnU/stxlP0PQaT9OzYQ/UihdPwnbcj8F1FU/B1x3P9IFcT9CQHU/FtlmP21C
      iD+N5nI/1AdbP+0kcT86CG4//Vd0P++WjD/oL0I/jxBZP3Y/ST/Qqo0/EupKP0DcWj8O5GY/gkNL
      P5idhz+qLX0/D+BNP4d3eT/IvyQ/5IJjP0aXXj/2qG8/YrF0P1uNWT+GfVA/MdRWP+tRnD8e/FM/
      ABCKPz1kTj/2xks/Kq1wP/S5gT/Tyl4/zidUP04etT9bkmQ/42tvP2aCYj82eaE/CeQ1P2EPlz+o
      l48/7Ox+PyK4XD8K/zQ/JchfPy6SpT9BUZ0/gIWAPylPpz9Lzoo/xBhSP7WjuD8M0qY/oPBJP3pZ
      aj+eMYs/hzRvP80Xhz86moc/Oy+cPwqTbz8ff6k/GxKtP2A4hT/KrJc/dT2tPwZVcz+opOw/vZmB
      P9jPkj891oY/stt3PwKBmj8PvoU/ahqiP+qoxz9VuLs/xJ7pPxNOSz+tD00/Dc15PzDdkz/83YU/
      L1+hP7qtB0AwLyw/BCHBPxStOT8GZq0/KBg4P/Kbqz/7AYI/PStsPyDMaz/vo5A/iltiP3vpiT+o
      z5k/ZN6FP3Xafj9VpHo/eN04P6gvuz7TwIg/AzdUP6H9Ej+yooA/yYNBP/cPWz/mbYI/tAypP/Im
      aD9TPow/JiiIP1fvZD/BEmg/kYm7P8NrhT8yw2I/Nt+OP602hT84wJg/W+xGP8X0kD/HrARARlC7
      P47cdD8p80w/u4BfP97jXz8rUnQ/+SeVP0JPgz8Bjmw/4yssP4Jtej9WFIU/2ZyIP42kdz/kyZc/
      RLaOP8tzfj/+LDI/DFVuP51fjj+AkNE/5wSBPw9veD+6CKA/jiOQPxspnj+cwD4/8lq5PiR1iT8y
      plA/49pIPzLkeD+R+YY/6WyAP0X9TT+i1Xs/vA2JP4AyaD/2iqA//AKNP/ikYz9YGlc/VrTBP7ZF
      Xj9bLXk/SgUxP1CZoD9eaZc/PLieP208TD/ATHk/Dj5gP0LPaj92zX0/PCmrP5HGBUCXDUc/mnd3
      P5ztez/o12E/FAlJP/e5fj+yIH0/u7+/PyyQ5T+kgpQ/vVtLP7bORT+q65k/c2x3PyPAjz/NIoI/
      rctpP7CUYT/YJ28/q1twPx5dkD/43is/GJZ+P2kzmT9S7iQ/DdGeP4CEXD96TWo/qdKCPz56qj97
      /X0/0at/P14udT8s0qE/nCVIP+wBiT8k6kE/as9eP/mIRT9l9I8/4Cd7P3SpoT8KiFs/zqodP46J
      uT+LT6Y/QofnPwr+zz6aREE/EAxBP/TN+z40lp4+KFYhP8DkYD9ARhE8S24lP4pDXT9Ifkc+OjaB
      Pka1Az9wgrg+JNfTPi7ECj/56Gw/ZC4GPxj6Pj+4yo4+mEcevlBhWT9kWmc+TNWFP347OT/gJ0O+
      HNhoP6PBKz/I1gZANVqjPzB4vD+KRJs/qqWmP3yBgj88Xpo/avrNPqLUoT+AEiNApeDgP7H1gz8M
      n/g+WXeMPzQq0D+aQhQ/MBsQP9bWUz9NFr0/fva+P9wYiT/1fNk/ISTQP4R80j+L+Io/FbdIP27U
      xD+WEms/6oAeQJfItz80K7M/gpz3Pi/TSL42tCW9WreuvbDBgT7ItQ2+cR45vkuzhrxfgW6+kMws
      vuLu/T3Oyj292W+3O9Fk4r2tJiK+q4M2vtZH971ZCQe+nT8Xvrrjfr1MIhi+D6R4Pd0Egj2GOwC+
      wmlzPbwQmj1wEj2+DAtLvt7bHr2NCei8ivgSvpzBK76j4jm9NS2ZvcJCHz4A/mS+Ts1nvvtQlrve
      Ewk8h7SCvhwqF76JCnq+AtEcvgPDQL35Z4e+HAVjvpmwO77GyJ69W6skvupxKb7ueCu+3ch4vgCT
      Fb4CPC8+COqPvmGxjz05C6i8qngqPer5Tr53wZ2+ab1MvjWPHb5KjF+8U/VGvrvYEb5/b3Q8AjrN
      vUEzBr4xnRy9L2m6u1UbiT3mgki7lSJJvhC3oTlqjA6+S8VAvh8Pgz5gv+88mpPQPf5tKj0Hnd29
      LgjGvS3VXr5kA9k7S9zEPIV6lL0SYY2+lH4tvQxsBL4j6D495+VzvoL15DzBzby9S5IIvqM/h77F
      +R2+8l0Bvh80M76tbiO+6wEbvpasIb6rgsi8yDg7PvqanT0ORCu9048Nvr7Durxuz/O9V8gFPitB
      GT6NUUS9SRP4vUih4D3iOFG+UERbPRK5Mb6krhY8LA4rvnqMhL1DsZW963GNPfRNOj4pUnG9klpV
      vGZtSj3bwDe+SVTjvW770b1A5QM+cNhsvqDbob14dXS9mj3cvblyCL73Gk6+rpMAvpDJV73F7Yg7
      UIKcvv6GiTxvirg9XSU4vnVWBL5t/la+6VKAvePBD745og++pHUAvqb0Y75rBhK+U9fkvXWfQ72c
      afS9dOeKvIGDfr559Xu9ZNLhvFcILL5g5zO+msWuvaYgOb5AgT+9NKpqvruvPL69+EO+tJ3tuzDR
      or1lrqO+CRT2vHyj6zxNWnw8/YUnvuW1ub2cJOO9KFcRvZjpn7yN3i69wk0rvrEJ570RtB2+eZkK
      vp4Vsr3+NJq8BRnGvRutfb5/jPC9ceiVvR/cgL0h0gG+AQPIvXmIZr2A27i8RrkWvhHnVb4NQRW+
      RZ5IvtIRj7y08PU8kGlmvuVdqbx9Qoi+jgnbvfqxwL0U9Fe985zCvE0xyL0HOhK+ZRtYvqAJDb4C
      mbS9eojwvQMsoL0Ctya+bxkWvdABaDuno0e9ICOWvV+bib7RU+S8mPdovd4irL0jC0m8EzIvvdWX
      Qr6d/zq+ipvMvTRfA76K8Ea+O1p1vcIk1L1m8i09g1XbvUB6Jb6Al4+9DpDHvqMSEr5K3Sw9Ljle
      vWCv8r0UjBK++c8rPW0kfbtFFge+lu2pPH3aRb6Kdg6+Retkvg9PdL4aDg6+PB6JvgAECr6H0xC+
      yUvmvVRQyryiVx++LjT4uy0TJb7qsWi9eAnhvRiGrT26wOi9bJ+WvUHwbr3YWDi9DERCPNwm8j1W
      ZXO+fg6uPZz17T3k4Po8XAaVvTmIur1luKo9ZeUBvtJsTb1AUiG+e546vnc5ND2Crtc8Own3u1bX
      jb2XyBe9LRwDvhXCnb121vy9QDrlPLtdzbxxnVq83lIZvsijyT0Yw2W93+jBvXUSK76IAim8zmJy
      uzwCvL2/QaE8Uwv3vAcy7r1viCy9AGg2vjsXpL0SjLC9nKHSvMsFwL0Yp9C9JW4CvuMQRL2vgRa+
      Qnp2PAo4tDsNg3Q7guSGvOsXHL2dL++9gqk8veuOgrxdP6C9JSYNPVDcITxz+AG9lDnRvHmkzr0H
      KBC+FMjTO+POiLye2L+9LuSYPT65I77gl168TPW3vfn+LTtjAZU9YNNpPReu1rzjTQ2+NwzyvYvc
      Gr7QlHw9tDS4PWO5E74uuXW9FnLAPZ9oiDqKGEw9Z7gTvgnBFz3yxJQ82FS6vMNLiL00Yrm9WWhL
      vcAemjlbA4i8b6lWPIYbCr2CL+W8lkrqu8EgUDsGTqu92W+iPTfCzL0h8DC+S1AsvcGYi70u+OA9
      ATiTPGXW/701nEA9OgzRvfTTkL3MCkC9x2+MvXBc4b00fpS9ZaXDvRCRATxSncG6sLvQvVn7xT01
      7IW92G83vbezmzy/Mhc9PG8wPWjTPb487q48eyM1PoTU370jvUG+JYKtPfRJFj7hJ1Y9kFwpPgE5
      vb1OrSu9Oly0vFCeZzszKh2+4kshvk6hIL1XmNk9zhuDvkhtSL7CMpY83A1hPSYW3b0kq2u9iQpA
      vh0Keb5Vd5U9rZUwvp9cDT4y/Zq+yPBXvhTlo74fAvC9UmJbvut9Kry0RJU9Jf3RvjDOk72wV9C8
      AMiMPdnD472HboC9Vh/qvQyVyT0piva9uA6yPE/74TyNbbo9btHaPd9mJL7ZBaW++mkxPs1wXr2g
      jWK+TxnvvU0a371DOQ6+nXbUvRRhNb5iUM+9/OgVPgymXb6qJco9B5KLvu01Xr4q4hm+CssIviXi
      A7yrdFK9qRXiva4zRD760Hy+BfICvsnXYbtNuQy/ePClvDj3LL14yCa+I0IKvjqrDL1oHwm+n9gR
      v90zx7p6HXm+VcIzvjBF7r7Rubs806cYvj9RmL53/he+BMjsPZkR9r32Rbq92S04vQObo77WXK69
      fNtMvqB/x74LiC2+uinsvVqfSr4y9Qu+KcV/Poi2J76ANhm+ROdcvZD2Wj1L7Ck90c9Hvtv7Or0i
      eSu+7hyxvcDDZ70HyAg9s38iPii5aj1LXCW+ztVdPVJlRb6NMKi9ybG0viSNeL6p0pA9sHbGOwS1
      Ub5MUHW+3DbRvSgQR749nrE9bI3Avb6Sdr1vgSU9oEuFPri0Sz72g8A9RguSvUfMhL55dWE7HNux
      vTqj3L1xAUw+lyvpPRgpMz682Hg+FqiAveysUD7lZny9nXpjPdwQuLyW8rw+6T56vthnHr1/jyU+
      I5H0PbkmiTyCFWM8cv7HO9oKhj75e0090/+KvNNjNT6NRLS+hsS6PXHebj3Q26g9eZmwvYGQDr6K
      ffc9yv2gvR8DnzqBL2w+iPDvvkwZBr6geta9BT76vlhDmj0uaEM+Lg+6vUkwk7012Pg9zThNPpub
      Mz3cUEw9Ib2PPF8MDD7D91K8pvuRPWyQRDyvczs+DUXCvrbmN73gQCs+cdWOPQ37L74V84K95Rqi
      vnpfBb7FB089R0CXPnyZzr4fV+m9PjuPPmSkUr9b7yy/H1+JvtAV9L1HhLu+XsBrPt9pej5SPp28
      QsGNPW91cj6UrZE8YR4Kv0kRvr5BTLO9PmqOPY0sDD9rNtQ9RArWvJv9Aj95gCi/d6hpvUnjuL7O
      QxO/NDmKv9J2gL1uG0Q+WFLIPIQYZL7euiq/Jpr5PVXjob6L/z0+GUeRvpfUBj75tq6+R3SRPpYb
      lL6O+yu/8ZW+vSs8Gr9i4G8+wDVKv8tPk75jAiu+/4QcvwNPXb3QO1G/Kd3CvqVCor5OHYi+8oBZ
      v1GCjz71UgU+Dj5dPhj51b4KnQg+4OncPSKZPj3f6dw9qKMGPjxDnj0jmT49PEOePU+yMD4IRZo+
      8YO5PsqO3j4=
