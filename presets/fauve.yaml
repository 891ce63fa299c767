format: 1
description: Loose patches of violet, pink and green
credit: Henri Matisse, Woman with a Hat (1905)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Henri Matisse, Woman with a Hat (1905)
  weight: 1.0
  code:
    fingerprint: daba269e8523e6b6
    picture: c6aa201a325f9d48
    ks: -10
    style-size: 512
    values: |
      u5y0P8Iswj7XKUM/39EyP3rjqT7egkc/sB0JP7BE1L2cVMs+9ceWP5BIA0CerZA/x9AePxolmr5c
      sJ4+QPY6vkrOcz9VSLU/4KyoP9Yuyz/z1Fo/yO0RP2blgr7bqjo/WlcFQLrLcj/UNcQ+MCRaP3bJ
      1T4yByU/7OGnP51LUT/9lTA/K/5cP/SOuz7scU0/LtSrPtdkSz8gjvI9xtGPP3ANdj/CZRE/2P5Z
      viIfTD+vtkU/IcEcP6Vldz/sK+c+sA1IP32aFD/2bU0/UE1yP4Gxgj/SyYc//sXhP6gVTD/8mWc/
      8HRBPdBuyj4YG2Y/LMzuPqW0UD/qiS8/FAIUP4UtrT+E11I/lCtwP2qY1D8i/4o+BBuLP/7qDj/x
      yCc/mMSAP/pezz4u7x0/UcFOPwz5Mj9hO2o/tUgKP6DuYj88vlo//g8bP8g2Uj8MhVG+en4hQIdX
      gz8ydQg/8j7HPpxnZj6Z4w1AHlkOQEDkRD8QW88+HHRoPzR5HT9TVxK/fApMPpmeYD/OP4E+JQta
      PxP2wD/wK1Q+uDFfP76WhT+q/GU/U0+BP54q5j7sL3U+pJhZPrAt/T568lk/b4hmP0S1cj/GX0w/
      UmYvP5wFhz9CSJ8+cCQUPQYueT/oyTY/ZthzP4Szaz9ku3E+bHxnviaNEj8wsgg/5B2PP84aND+4
      IWg/l6SlPz4ukz+kfP4+RQswPwgt6T5YHZE9nvaqPx4Olz6AtqQ/BP4pPq1iRT/V5TE/VyYbP0Lh
      qD77A1o/epMJPziFqT3P1rM/pfzPvyYCBj94+Gg/y31sP3MWiD+1Kf8+oQZxP1IVoz4khdM/KUcu
      PwJykD9wtsA9XHAvP7DccD8kF38/lK5wvzTIUj/zH0k/CNQEP6E1Hz85ql0/aWylP5KdzT9S78s/
      IE6YP2P9KT/mi0w/0L5aPWASWj9LnKM/GspxP3zjLj84CMI9ehk6P+SWZD9AAwFAjGUUQNwRSz9M
      jO0+OlTuPpitlD/EuVQ/GMSgP/gi1z7rwyk/mAzlPqyDKT+AIRw/JHUdP9mMZz9SpE4/eDfwPoZT
      Mj8dNDA/NgsyPzwNHT9GQE0/xCwiPyl8iD99f4k/6FAiP9uIPj9AUC4/u3QvP0Hjjj9+ogs/2cII
      P2DdIj+KwxE/Z9E8P3RVMz/WBUg/5i8TP+hKNT8Gpwk/mBAlP6NXDz8uOCs/MnU9P9ipJD8m79Q+
      S7QlP35j6T7gvzY/8tXkPoZAXT8mUxM/WlswPyJlTT/2ByU/VPQ8P4iZJD87UEc/IN9PP4KpOT/C
      cnM/KhgUPxKvFD+chUA+um4iP8B3OT8OtzQ/OqEXP1d/hT/HpQY/zJomP5zPLz8lu0E/rrBBP8Br
      Ez9fgCc/7JUrP2u+AT8OhCg/okAtP0RqBj9LpzQ/qL7nPgoGHz/7Y1s/JqblPsZ0LD9MAS0/mjM7
      P1ySJj/drTw/sAwXPzLeFz9Zj0k/7KcsP7MzLT/lkiQ/7iAUP/qEJz9Ub0c/4GgOPxfBNT+hbkU/
      6tMSP5PxZT+K1yc/6385P68tLD9UEio/zx8YPwJj+D6i9AU/9pFDPyr0NT/N2SM/oNH8PnrWRD9Y
      JiE/tEU3P3kBKD9mFxw/0T8jP9hk4j6UfTM/13QyP5J/Ij9U5C0/jsAiP1xHUz+fXCo/2rgCPyz6
      AT966iQ/ImIXPzqbKD9EVzI/GJwnP0BsNT+OQSY/oaVYP4JhEz+ET8o+hkc9Pxp7Fz99CXc/9uqF
      P64FDT/YBxA/DbJRPwO2TD8sOE4/YPgsP3rCTj+ZEV0/ikOQPxNphT/GvEI/wi9ZP8wCVz/7yWk/
      4feSP8aoST/opUc/sCwMP2ncRz+ndFE/NK4uP+wuFz/g8FI/aoE+PyNueD+Aih8/jgpkPwkzYD+C
      dV4/s+BOP5QcPz+i2VY/OaWAPyAsVz9mHj8/0kJIP0rbMT8PkyI/wFcpP4hVOz9NJk8/IVJwP7QJ
      Yz/PDHA/aPRQP1QQXT+dCEo/HuoxP2xAJD9Q81M/6A8nP+IwID/K42U/wh5BP0TKVz/O7R0/7FR6
      P1jvSj8oZ0s/u+BvP8gwbj+4ayE/Vg6LPw4sTT/xTWk/9vZKP2Zgjj+sCCs/BoRWP/G0Ij9y90c/
      Ij4ZP1/yLD+Zk0o/qOEQP9SSJD+YxEY/6Ee3P5z0Mj8491Q/MflYPx4Bbz+Ynzc/EIFqP50GaT/l
      roA/aeQ5P7kzTT8DxnY/JYtdPxLwMD9iCw4/VoJWP2pcGj86z3M/tJJ7P9m7eD9AMkg/ZJtKP7a8
      KD+aKEc/mZE5P1gaZT+uVWo/Up1YPwQ7aT/FH1o/HClQP7FuaD8kbCw/UUNPP6H7Rj/AKzg/nzxG
      P32PgT/UYV0/gqVbPzy/Vz+DQRo/CFk+P4jlYT9EmC8/+8kqP/hLKz/JMmc//KQsPwymYT+lwkk/
      cm8QP3m8Iz+S/4s/pJYuPzKbMj97MXc/ydt3PxC6ej+hRk8/+hZdPyz8ST9mMX0/JOdIP4YsWT/Z
      BEw/todNP6hJSD/BYC4/fSJbP2e2Aj+z3YM/7SczPwBeiD/I5yo/ls5DP7glJD+M3TE/QDUpP0sc
      dj8YBFc/ych2P+r/MD9OmV0/khYvP89Abj+pXFI//NpTP7/dFz9Rjk8/qudtPy5TLz/kHUI/y6RI
      PxbKET8SPFI/TwYpP0I1Pz8pSGs/pLQlP8hSJT9Wcl4/1s15Py/bNT+2Cxw/lGlvP+ekRD8hdy4/
      PtN0Px7jKT/gKDo/uGtNP+9xZD/ezk0/tTZCP0J2Kj9c8WM/JsqkP+S1jD+XjGw/tPVHP6HrUz8O
      b0k/v+kyP6cpeD+eCf0+ytpGP8aUXT95uWA/Q3gyPxF2XT8+6DA/lxZtP6VaPj8G2FM/oTk3P+XA
      gz/Rq4A/ZE9FP7OIVj/+7Uw/imA7P2HRgD9sGSM/zDE2P7hgOT8w7Vc/jk0wPxGMOz+73jk/7UdA
      PxFlQT+j2zw/LIQtP56nNz9qZg4/7nsrP+IRPj+vFoM/nX9CP4LeUD8rYzs/Cu4uP1v9hz8sVjg/
      aPOAP6ErWT+AL0I/ZIp9P/L5Yz97MTQ/ZFksP+USdj8YljE/c5hVP7gzcT8cDmY/Jm6lP+FyUj8O
      USc/uRK2P2AxKT+QcOg+s/FQP66EOD/5/Tw/+jZFP7/iAUAHmV4/7rQyP/UcbD/UhBc//h8mPx9k
      dz+6n3o/puAtP8rjlD87ZXQ/sANPP3Kfmj5V8Eo/jfeXPxHqlj/knp8/NbeIP1Cb5T7VlKc/RIMw
      P3GJND+Soxw/nGt4P/7kLT+zTWE/rqJBP3UXDD+ai2w/xOdcP5haoj4W6pM/Jh0UPz2fhz+HVho/
      ie8+P+Jbfj9cScs++Et7P7rU/D6uezk/6uM8P39nez94EVs/WzeBP1KNaj+KsGM/rnonP8NUQz/U
      2Ic/Kfd4P0HnXD9yuWo/mqp5P/bXHT/xSnU/JmtpP57tCT9+6Qo/DiVVP+tIeD8BF2k/iLtlP8Vh
      Zz8siZM/euFSPzSWSD8sMpU/nMp7P7SapD8tvmk/CMZWP86/WT9H74U/ZH86PzZ6iD/UwN8/5kCz
      P1ZmMD/f0U4/Vfw3P3AuOD+K7TQ/FwliP8wqRz+5oiw/aNdTP7nnWT9a0D4/yilhP51kZj+RsI8/
      EhRbP1egcj9ynWY/cLs4PznhWT+f6KA/xDIvPyGXVz8aTlo/9FSDP9hqSD/y6Ec/RkUAP70PFz+/
      z1k/uJo5P9rkHT8W7VI/rNR5P2KWPD/R44U/TAuFP6KOZj8i7ms/+OaGP1AbYD+9+wY/aD2sP7NG
      dD+kxmg/Bp5lP6CBPz9gsmc/VcGUPx+AQj+UBhY/JYJ9PxSlgj9sgZA/yLGhP4rfij8B0UU/jDxX
      P5H3RD9m1CQ/iq8eP+C9bz+8BWU/Y1OtP0ZLvT8Qbl0/o0I4P44XFz9Xalc/0L48P1B0bT9CmVc/
      gJiYPwHySz+7q4c/2xhEPxkeUj+AJ4I/qASQP7xBdT9YNwY/CaKLP7qxjD8wuTA/YoNdP4TRkz+l
      oVo/XDZmP9hcND9U11s/AUIjP4opUD94ioc/yZdIP5Y0Iz/WQII/PYmAP5yGcj+WyVw/ArH5PpBV
      IT/s1S4/IGlEP9RxAT/lwws/TjraPtj6pz4iDdk+GlLjPvpRtj7yE9U+IM5OPqPFLz/gj4s85F1d
      PsCEGD5yZ+Q+NYBBP5CZnj6ZCy8/5LzMPn6n4T6seJA+IJU+vcIwIz/AowA+OMmVP7TZqz5Aczm9
      TCg1P6w7qD4MKpw//NyNPxbpeT9MqnQ/5lFtP1d2XT9naok/kPEgPwu6iT/6KwFAJCTCP8o6gD/E
      9l0/+WOhP5ALnT9Bo0k/KP4IP6tlXD/pv+U/DoKMP8x3ij/HZ6o/7KOdP86foT/IzEY/GJQ8P+vF
      gj+FkHE/2+7nPwZJSz+DxZM/HDaZPzvRub2NIha+ObcwPWE44z36CUs8E3OtvAy6hDzCbBW+mE9i
      vQQ6WD5wIs85/SGavUnn+T1VbzQ9eFDcvI9+Xb7xqeS9xrWgvRDL7z1g7v+8iqv9vJtEpTwatYa9
      jNFtvGiM0z2BWdY9tchMvi09nb37DMy9BzGrvNNih7uSnIY9Ho2CvUBCeD56xhS+7dRIPeFB8rz4
      XQc+ZhM+PnyQyb3gqTu+gYNmvQ77gz09nty9x+0Dvgupir6CLeY7YxaTveGRSr2J/kK+P2AUvgl4
      VD630ic9ZYpMvgsmYD1jUbo7l32mPckH6r0bpFu+pGX0vRV/Fb4XXr89pjknvhLGvL0N8Kw8LCr4
      vAqVx72blJq9apOrPQ6cDT7QMAi+4kLxvQ+rmb1/n1e9sUyPO67/fj6KW009nno3PmJapLvHGKC8
      7jqyvUeQAr6KtWy9QOuuPFN9Y73NKKG+sookPooLVj0AoRm5CvNUvtARyzz4mqg7BDTlvWD5+b1U
      eB2+2wyQvXD0z71i5HC+Y7JYvX6gy73aWTe97gG/PSpR5D3fM8Q9vn6Dvhx3hj1mCgG+coRcPOei
      Aj6BeWc9gKmvvaQhbL0swHO+a/fZPRIxo76rHzg+ZlIXPRB9Ub65b3e93xVxPV7aMz4NcO09Py+4
      PWZv0T1aWJS91hmjvR5liL0XeUU9WXVpvoNNRL6HnfQ97UZJvS5ECryTIES8ndOBvvGLOb7STou7
      l9NZvuMmA77RF1C9dd+9vUYkaD3l7cy9BmtOveAzP75px1i91MpQuwA5LDzz1zG+Uf95vnWXn73a
      Mjy+A7M+vjkHFr6yKc+80189vi+O7L2+o9q9TfnDPM5kcr6HkQO+vPA/vrpl5L3EqXu+htlfvWVq
      i72PM2y+we0Xvnk9Db3GMQ6+sLYZvo1T5r0KSaq9bGxQPSMKjD0zGle9mUcSvqGVpLvPbw++b6A3
      vn+hn73NrFs92YxBvidhg77haoU8pK9BvV88yD2s8QO9bDvcvVktDj3Sx4G9lDvlvdvccL6+KDe8
      VXI9vskMlzzT8LK9K12aPJJRHL6STIq+UutlvbXjAb75kxa82Nd9veGvXr5bDoe+IsQBvporir14
      byO+5NzsvH9kDj2r2bm9cgkMvREg7ry7VQG+RyI1vn6oG77MFNm9AgSxvCKVwLuicfC9cY8suwen
      4b1wRdy99oc/PRJXQb7utS6+T8HCvcBDMb4OOki7b5sOvhVtsb2tpx6+vTVRviBC4L3eWI28uhT5
      PFci0b1g73W+eMjpvXowUr14zOy98LfsvVH+Sb6GOSq+mA9WvePQj71FcjC+iiVJvqxfKj10sdy9
      CymIvXtHWzyWrfC9WhhHPfaBH71KUQS+YwIqvgWIXT1XbOM9g4iFvVddEr5sBOw62eqyvGG+1jwP
      aqe+wvMPvtigMb0UOho9OVquvYhpOztISwU9GvEdvpvR4rzQ2Be+96Q4vsa+VDw39Yi7wNYAvai2
      N71t8NS99EcXvnYCsLzc9Xq+Sh3BPeXVlDuZAA6+5M9hvoTx8btzcWy91M1KvcmuRb5Jeyq9aAoj
      PQBfRb6okw29sGP5vNmOL75VuIu9WKpRvijugLz8Pjq+E4/nvXYusL3l4f69fCHsvYDpH75THv+9
      wtzAPG9mBT3y/Ey9EnMbvdnPyL3CuXu9xqezur6RCL72jTS9jGSHvDgsjLyCaB+97qUuvijBBL4C
      3Tq+udyhvMS9vb0pxrO9ABPduV5ejL74kQ+8hpA3vdbjozvmj1i9vijovSP6X71TwN298yLQvVCm
      J76VSR69/kI5PQcNI767F4u9IfkkvPm7kb17QM+97XPCvWj5gT1EqzS9lC+EvQxwT76wOQa+J6tz
      vLbH0rzRiJk9RO8lvcSdvr0Vmzy+zWMLvo21DrxXCBO+7ofiPfkPXL4EbUG++4ZkviVqC72pOxw9
      rU41PJrwDL64IDQ86KqrvZURQL5OTIm8EdNhvZDfqL374sq85wZOvhV45r0PtSO+Xl6PvQu2+jr8
      H9e9Wo5+PLPFFD3gVtQ9bIf7vJ3bUr2TMuG99r34PRBu173KrS0+HUNWvceJk7z6HaY9Ts6gPlYQ
      AT7KRDM9QzC4PaPm9D1blkA97/bUvhU5aL2D+y6+xm7jvZFpIL7SNXK+LEHDPYeoLT1zqFw9QHsr
      vZpFMb5a9NG9xGq6vWViUj5dpIO+cDa0vb/mN74IarO9MuQEvsMZSz6c3XY+nvKlvcoF+rz6jHG9
      Es8+vlAaHr0NkgA+jpnuvUrtrT79uQ6+XD+HvebywD3b2L88upSBPdsC6T0Z2g2+UroPPmc3Fr42
      lyG+M0y/vWozb73mQh29qAVuPOuJzTxsLYe9f7tYPphhqjyZEMU8btFbvjnYsL0MkmW+qpZivlWu
      hz31EyG9psNHPYWdhD4V5R2+dheavf68Rb1y7jq/IoAcvoKRLD4Tv1C+AmkXvRWav73W4pg9zW0X
      vy6GWL6tuqu9MsZIvvxNgr7Xc9k9gBLZvbBDjr41UvS80cekvTjHrb2Iw4Q8dF7DvSHbSL5ZYd48
      mYV5vogCjr7jlHS+AnRAvtnEsb6qcjq+FPqUvWP0H72eGaC+CejyvWHhxzy/yQ2+8yxLPmR2873C
      dzC9BZZFvooqHb7g/Ua+Mk7fPDZArb1dtUy+p+RAvvJnH75G/l6+XVJRvvFa7L1QRVC+KkosviEW
      9L37+Qe+6UERvtvWJb7doMU9lH8Cvp3VXj399x4+H56cOl99q7uuMcA97rfrvYAHp71oJYq86JYX
      PcmMV74bvGc+EooJPv5TMz7fmXg+uMeqvZfXhT6h+o29H3Y8PmIMBT5L+to+gQ83vsYICj0QyEU+
      b61EPpwqmr1KQhi+d3UGvaMN0j2XJly9FSRtPar5aj7kUs2+SQP1vJTi/T1olaG9jbdBvkJZ0Dux
      5nu95hWHvWzzRr6BDdE+XdKavhGKFz7NsbS9O5YFv9D9Ej56nYE+9RB3PD5ztbqrqbo8DcEyPnWF
      rTsjHAQ+s+9tvsebgz0Qcwm+yiGdPgP0Ez6tHLs+TtNivv88a7pN/jg9NyGKPpDKBT2y+Hu9YoWY
      vWOoSL3XHE4+pzBYPt0OUL4sJsG9eZIQPmkw4L4sldi+8wzgvSKWn71+Y1G+o96jPdHVqT4aw1C+
      nmNCvhD49T5UjsM9jdHavldH2L0PqcK9ES/FPTvH+D40tOA9bGDvvUdMDT9iHSW9yQUdPaFojL4l
      DxS/aJ9nvyqUOj1SvQC9mWn5vaOA3b55afG+OWN7PrtPlD3eE0C9yzJUvlWF774c06u+cL4TPXyJ
      wzxe0Fe+cU+uvQZbu73Fe58+6iZSv5AmQ77QdIs98EoKv0LXfj6/CeS9BPSZvklHur43MJi+hG96
      v+U/Hz56HkG+F+5GPitFpr7G9m0+5szzPeVejz3mzPM9BpdAPjr58j3jXo89OPnyPVOeWD7iOgc/
      QZj+PvtUBz8=
